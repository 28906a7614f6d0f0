#!/bin/bash
# Line, toggle and functional coverage of the cores over every variant, as one report. It fails if a
# point is neither reached nor explained in unreached.txt.
set -euo pipefail
# shellcheck source=tests/measure/common.sh
source tests/measure/common.sh
work=$build/coverage runs=0

# instrument FOLDER VERILATOR-OPTION...: a copy of the RTL whose file list asks for coverage. Noise
# at power-up would toggle every bit, and Verilator 5.006 miscounts the branches of a split block.
instrument() {
    cp -RL rtl "$work/$1"
    {
        echo '`verilator_config'
        printf 'coverage_off -file "*%s*"\n' rtl/soc/ rtl/sim/ harness/
    } >"$work/$1/coverage.vlt"
    printf '%s\n' "${@:2}" '--x-initial 0' -fno-split coverage.vlt | cat - rtl/files.f >"$work/$1/files.f"
}

suite() {
    (cd "$work" && "$build/suite" "$@" "${options[@]}" "${programs[@]}") </dev/null |
        sed -n "s/^[01] /&$config /p" >>"$work/points.txt"
}

merge() {
    verilator_coverage --write "$work/$((++runs)).$1" "$work"/coverage-*.dat
    rm "$work"/coverage-*.dat
}

rm -rf "$work"
mkdir -p "$work"
instrument lines --coverage-line
# With the wide signals too, the C++ is 25 MB.
instrument toggles --coverage-line --coverage-toggle '--coverage-max-width 16'

while read -r variant; do
    echo "  COVER     $variant"
    use_variant "$variant"
    if [[ $variant == "$config" ]]; then
        suite lockstep 40 1 --max-cycles 1 --rtl toggles
        merge reset
        suite lockstep 40 15k --max-cycles 30k --rtl toggles
        suite points 3000 15k
    else
        suite points 100 15k --rtl lines
    fi
    merge counts
done <"$VARIANTS"

awk -f "$here/reasons.awk" -f "$here/coverage.awk" "$here/unreached.txt" "$work/points.txt" \
    "$work"/*.{counts,reset} | tee "$work/report.txt"
