#!/bin/bash
# bench.sh "TANDEM run OPTION..." SPIKE ELF...: prints each program's cycles and CPI, and how fast
# each engine runs it, and Spike unless that is empty. A rate is by processor time, less start-up.
# If there is a file ELF.repeated, the isa engine and Spike are timed on that.
set -euo pipefail
export LC_ALL=C
read -ra run <<<"$1"
spike=$2
shift 2

readonly least_milliseconds=500 # a shorter run is repeated
readonly most_rtl_cycles=4000000
readonly spike_isa=rv64gc_zicntr_zihpm_zba_zbb_zbs_zicond
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# milliseconds RUNS COMMAND...: the processor time of that many runs.
milliseconds() {
    local TIMEFORMAT='%3U %3S' runs=$1
    shift
    { time for ((; runs > 0; runs--)); do "$@" >"$scratch/output" 2>&1 </dev/null || true; done; } 2>&1 |
        awk '{ printf "%d", ($1 + $2) * 1000 }'
}

# rate COUNT LIMIT-OPTION COMMAND...: millions a second, for a command that is limited to COUNT. It
# is 0 if starting up takes most of the time, since what is left would be noise.
rate() {
    local count=$1 option=$2 runs=1 spent idle
    shift 2
    while spent=$(milliseconds "$runs" "${@:1:$#-1}" "$option=$count" "${!#}") &&
        ((spent < least_milliseconds)); do
        runs=$((runs * (least_milliseconds / (spent + 1) + 1) + 1))
    done
    idle=$(milliseconds "$runs" "${@:1:$#-1}" "$option=1" "${!#}")
    awk "BEGIN { print ($idle > 0.75 * $spent ? 0 : $count * $runs / ($spent - $idle) / 1000) }"
}

engine_rate() {
    rate "$3" --max-cycles "${run[@]}" --engine "$2" "$1"
}

# Spike has no finisher, so it runs as many instructions as Tandem did. They count only if they get
# it as far through the program's output.
spike_rate() {
    local command=("$spike" "--isa=$spike_isa" -m128)
    "${command[@]}" "--instructions=$(($2 + 100000))" "$1" >"$scratch/spike" 2>/dev/null </dev/null || true
    if [[ -s $scratch/console ]] && ! grep -qaxF -- "$(tail -n 1 "$scratch/console")" "$scratch/spike"; then
        echo "Spike does not get to the end of $(basename "$1")" >&2
        return 1
    fi
    rate "$2" --instructions "${command[@]}" "$1"
}

measure() {
    local elf long cycles instret rtl_cycles isa_instret peer=0
    echo "measuring $(basename "$1")" >&2 # mawk holds the table back until the end
    # Reading debug information would slow only the runs that a limit stops.
    elf=$scratch/$(basename "$1")
    riscv64-unknown-elf-strip --strip-debug "$1" -o "$elf"
    if ! "${run[@]}" --quiet --engine timing --stats "$scratch/timing.json" "$elf" \
        >"$scratch/console" </dev/null; then
        echo "$1 fails, so it is not measured" >&2
        return 1
    fi
    long=$elf
    if [[ -f $1.repeated ]]; then
        long=$elf.repeated
        riscv64-unknown-elf-strip --strip-debug "$1.repeated" -o "$long"
    fi
    "${run[@]}" --quiet --engine isa --stats "$scratch/isa.json" "$long" >/dev/null </dev/null
    cycles=$(jq .cycles "$scratch/timing.json")
    instret=$(jq .instret "$scratch/timing.json")
    isa_instret=$(jq .instret "$scratch/isa.json")
    rtl_cycles=$((cycles < most_rtl_cycles ? cycles : most_rtl_cycles))
    if [[ -n $spike ]]; then peer=$(spike_rate "$long" "$isa_instret") || peer=0; fi
    printf '%s\t' "$(basename "$elf" .elf)" "$cycles" "$instret" \
        "$(engine_rate "$elf" lockstep "$rtl_cycles")" "$(engine_rate "$elf" rtl "$rtl_cycles")" \
        "$(engine_rate "$elf" timing "$cycles")" "$(engine_rate "$long" isa "$isa_instret")"
    echo "$peer"
}

# So that no build of the simulator is timed.
"${run[0]}" verilate "${run[@]:2}" >/dev/null

for elf; do measure "$elf"; done | awk -F '\t' -v spike="$spike" -f "$(dirname "$0")/table.awk"
