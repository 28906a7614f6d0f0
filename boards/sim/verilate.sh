#!/bin/bash
# verilate.sh PROGRAM TOP OPTIMISATION VERILATOR-ARGUMENT...: builds a program around some RTL.
set -euo pipefail
program=$1 top=$2 optimisation=$3
shift 3

# Verilator's makefile takes no path with a space, so it works elsewhere, and through a link.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ln -s "$PWD" "$work/top"

arguments=()
for argument; do
    case $argument in
    *.o | *.a) arguments+=("$work/top/$argument") ;;
    *.cpp) cp "$argument" "$work" && arguments+=("${argument##*/}") ;;
    *) arguments+=("$argument") ;;
    esac
done

verilator --cc --exe --top-module "$top" --Mdir "$work" -O3 --assert -CFLAGS -Itop "${arguments[@]}" \
    >"$program.log"
MAKEFLAGS='' make -s -C "$work" -f "V$top.mk" OPT_FAST="$optimisation" >>"$program.log"
mv "$work/V$top" "$program.new"
mv "$program.new" "$program"
