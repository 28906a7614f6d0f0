#!/bin/bash
# write-verilog.sh FOLDER/TOP.v DESCRIPTION SOURCE...: elaborates TOP into one Verilog-2001 module.
# Arithmetic and memories stay whole, for the next tool to map.
set -euo pipefail
output=$1 description=$2
top=$(basename "$output" .v)

# no_rw_check is taken off for a while, or it would be spelt out as logic that hides the RAMs.
# Every register starts as 0, or a four-state simulator would never lose its Xs.
"$YOSYS" -q -l "$output.log" -p "
    read_slang -j 1 --ignore-assertions --top $top ${*:3}
    setattr -unset no_rw_check; opt -fine; wreduce; memory -nomap; memory_map r:SIZE<=4
    setattr -set no_rw_check 1 a:ram_style=block; bwmuxmap; bmuxmap; demuxmap
    splitnets -driver; opt_clean -purge; setundef -zero -init -params; opt_clean
    rename -unescape
    attrmap -remove src -remove hdlname -remove unused_bits -remove landmark
    attrmap -modattr -remove src -remove top
    write_verilog $output.body" || { grep 'error:' "$output.log" >&2; exit 1; }

{
    echo "// Tandem ($(xargs <<<"$description")), written by \`make verilog\`. Do not edit."
    echo '//'
    sed 's|^|// |; s| $||' LICENSE
    printf '/* verilator lint_off %s */\n' WIDTH UNOPTFLAT CASEOVERLAP
    grep -v '^ *(\* init = ' "$output.body"
} >"$output"
rm "$output.body"
