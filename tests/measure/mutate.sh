#!/bin/bash
# Plants mechanical faults in the cores, one at a time, and reports which of them the tests catch.
# Each survivor is listed with its reason from survivors.txt. $ONE_IN sets the size of the sample.
set -euo pipefail
# shellcheck source=tests/measure/common.sh
source tests/measure/common.sh
work=$build/mutate

# judge NUMBER SEEDS SUITE-ARGUMENT...: prints the number, if it is caught, and what can see it.
judge() {
    export TANDEM_MUTANT=$1
    "$build/suite" lockstep "$2" 20k "${@:3}" && return
    if "$build/suite" retirements 25 20k "${@:3}"; then
        echo "$1 timing" >&3
    else
        echo "$1 value" >&3
    fi
} 3>&1 &>/dev/null </dev/null

rm -rf "$work"
mkdir -p "$work"
cp -RL rtl "$work"
cp "$here/mutant_pkg.sv" "$work/rtl"
echo mutant_pkg.sv | cat - rtl/files.f >"$work/rtl/files.f"
# The files that only fill in the trace port are no part of a core.
grep -E '^(core|fast|tiny)/|isa_pkg' rtl/files.f | grep -vE '_(trace|retirement).sv' |
    (cd rtl && xargs awk -v folder="$work/rtl" -v one_in="$ONE_IN" -f "$here/schemata.awk") \
        >"$work/mutants.txt"

export -f judge
touch "$work/caught.txt"
while read -r variant; do
    use_variant "$variant"
    arguments=(--rtl "$work/rtl" --max-cycles 150k "${options[@]}" "${programs[@]}")
    seeds=$([[ $variant == "$config" ]] && echo 80 || echo 25)
    awk -v config="$config" 'FILENAME == ARGV[1] { caught[$1] }
        FILENAME == ARGV[2] && !($1 in caught) && $2 ~ "^(pkg|core|" config ")/" { print $1 }' \
        "$work/caught.txt" "$work/mutants.txt" >"$work/left.txt"
    echo "  MUTATE    $(wc -l <"$work/left.txt") on $variant"

    # With no fault, both must pass.
    for mode in lockstep retirements; do
        TANDEM_MUTANT=0 "$build/suite" $mode "$seeds" 20k "${arguments[@]}" </dev/null >/dev/null
    done
    xargs -P "${JOBS:-$(nproc)}" -I {} bash -c 'judge "$@"' - {} "$seeds" "${arguments[@]}" \
        <"$work/left.txt" >>"$work/caught.txt"
done <tests/fuzz/variants.txt

awk -f "$here/reasons.awk" -f "$here/mutate.awk" "$here/survivors.txt" "$work/caught.txt" \
    "$work/mutants.txt" | tee "$work/report.txt"
