#!/bin/bash
# rtl_alone.sh CONFIG ELF...: the rtl engine gives the same commit log and lost cycles as the timing
# engine, though it has only the trace port to go by.
set -euo pipefail
config=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for elf; do
    echo "$elf"
    for engine in rtl timing; do
        build/tandem run -q --config "$config" --engine $engine --max-cycles 10M "$elf" \
            --trace "$scratch/$engine" --stats "$scratch/stats.json"
        jq '{cycles, lost_cycles}' "$scratch/stats.json" >>"$scratch/$engine"
    done
    diff "$scratch/timing" "$scratch/rtl" | head
done
