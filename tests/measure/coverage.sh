#!/bin/bash
# Line, toggle and functional coverage of the cores over every variant, as one report. It lists each
# line or functional point that is neither reached nor explained in unreached.txt.
set -euo pipefail
# shellcheck source=tests/measure/common.sh
source tests/measure/common.sh
work=$build/coverage runs=0

# instrument FOLDER VERILATOR-OPTION...: a copy of the RTL whose file list asks for coverage.
instrument() {
    cp -RL rtl "$work/$1"
    {
        echo '`verilator_config'
        printf 'coverage_off -file "*%s*"\n' rtl/soc/ rtl/sim/ harness/
    } >"$work/$1/coverage.vlt"
    printf '%s\n' "${@:2}" coverage.vlt | cat - rtl/files.f >"$work/$1/files.f"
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
        (cd "$work" && "$build/suite" points 20 15k "${options[@]}" --max-cycles 20k --rtl toggles \
            "${programs[@]}" && "$build/suite" points 800 10k "${options[@]}" "${programs[@]}")
    else
        (cd "$work" && "$build/suite" points 40 15k "${options[@]}" --rtl lines "${programs[@]}")
    fi </dev/null | sed -n "s/^[01] /&$config /p" >>"$work/points.txt"
    verilator_coverage --write "$work/$((++runs)).merged" "$work"/coverage-*.dat
    rm "$work"/coverage-*.dat
done <tests/fuzz/variants.txt

awk -f "$here/reasons.awk" -f "$here/coverage.awk" "$here/unreached.txt" "$work/points.txt" \
    "$work"/*.merged | tee "$work/report.txt"
