#!/bin/bash
# Plants mechanical faults in the cores, and reports which of them the tests catch. It fails if a
# survivor has no reason in survivors.txt. $ONE_IN sets the size of the sample.
set -euo pipefail
# shellcheck source=tests/measure/common.sh
source tests/measure/common.sh
work=$build/mutate

# The files that `fast` does without. Every fault in them is planted.
only_full='^fpu/|float|privilege|permissions|csr_(pmp|supervisor)|fast_(mmu|pmp|tlb|walker)'

# plant [LIST]: makes a copy of the RTL with all the faults, or with those in the list, and prints
# all. The files that only fill in the trace port are no part of a core.
plant() {
    grep -E '^(core|fast|fpu|tiny)/|(isa|privilege)_pkg' rtl/files.f | grep -vE '_(trace|retirement).sv' |
        (cd rtl && xargs awk -v folder="$work/rtl" -v one_in="$ONE_IN" -v all_of="$only_full" \
            -v only="${1:-}" -f "$here/schemata.awk")
}

# survivors PATTERN [EXCEPT]: lists in left.txt those in the files that match, and plants them.
survivors() {
    awk -v files="$1" -v except="${2:-^$}" 'FILENAME == ARGV[1] { caught[$1]; next }
        !($1 in caught) && $3 ~ files && $3 !~ except' "$work/caught.txt" "$work/mutants.txt" \
        >"$work/left.txt"
    plant "$work/left.txt" >/dev/null
}

# hunt LIST SUITE-ARGUMENT...: prints the numbers of those that are caught.
hunt() {
    rm -f "$work"/share.*
    split -n "r/${JOBS:-$(nproc)}" "$1" "$work/share."
    printf '%s\n' "$work"/share.* |
        xargs -P 0 -I {} env MUTANTS={} stdbuf -oL "$build/suite" "${@:2}"
}

report() {
    awk -f "$here/reasons.awk" -f "$here/mutate.awk" "$here/survivors.txt" "$work/caught.txt" "$1"
}

rm -rf "$work"
mkdir -p "$work"
cp -RL rtl "$work"
cp "$here/mutant_pkg.sv" "$work/rtl"
echo mutant_pkg.sv | cat - rtl/files.f >"$work/rtl/files.f"
plant >"$work/mutants.txt"
touch "$work/caught.txt"

# The FPU has a bench of its own, which goes through operands far faster than a program can.
survivors ^fpu/
echo "  MUTATE    $(wc -l <"$work/left.txt") on the FPU's bench"
make -s build/mutate/bench >/dev/null
for size in 500 10k 100k; do
    hunt "$work/left.txt" bench 4 $size "$work/bench" | sed 's/$/ bench/' >>"$work/caught.txt"
    survivors ^fpu/
done

while read -r variant; do
    use_variant "$variant"
    arguments=(--rtl "$work/rtl" --max-cycles 150k "${options[@]}" "${programs[@]}")
    case $config in
    full) survivors '^(pkg|core|fast|fpu)/' ;;
    *) survivors "^(pkg|core|$config)/" "$only_full" ;;
    esac
    # A build is dear, and not worth it for those that all have a reason.
    report "$work/left.txt" >/dev/null && continue
    echo "  MUTATE    $(wc -l <"$work/left.txt") on $variant"
    seeds=$([[ $variant == "$config" ]] && echo 70 || echo 30)
    hunt "$work/left.txt" lockstep "$seeds" 20k "${arguments[@]}" >"$work/new.txt"

    # Would an ordinary co-simulation have seen them? The checker is for cores like these two.
    if [[ $config != full ]]; then
        awk 'FILENAME == ARGV[1] { new[$1]; next } $1 in new' "$work"/{new,left}.txt >"$work/again.txt"
        sed 's/$/ timing/' "$work/new.txt"
        hunt "$work/again.txt" retirements 25 20k "${arguments[@]}" | sed 's/$/ value/'
    else
        sed 's/$/ full/' "$work/new.txt"
    fi >>"$work/caught.txt"
done <"$VARIANTS"

report "$work/mutants.txt" | tee "$work/report.txt"
