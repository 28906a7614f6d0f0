#!/bin/bash
# variants.sh ENGINE: runs the directed tests on `full` with other parameters.
set -euo pipefail
engine=$1
soft=build/elf/fast/tests/isa
hard=build/elf/full/tests/isa

# variant "KEY=VALUE..." PROGRAM...
variant() {
    local setting options=()
    for setting in $1; do options+=(--set "$setting"); done
    echo "full $1"
    build/tandem run --config full --engine "$engine" --max-cycles 20M "${options[@]}" "${@:2}"
}

variant ext_s=0 "$hard"/*.elf "$hard"/costs/float.elf "$hard"/float/*.elf
variant 'ext_fd=0 memory=sdram16 ram_bytes=32M' "$soft"/*.elf "$soft"/{privileged,costs}/*.elf
variant 'tlb_entries=4 icache_bytes=512 dcache_bytes=512 cache_ways=1 cache_line_bytes=16
    forwarding=off' "$hard"/*.elf "$hard"/{privileged,float}/*.elf
