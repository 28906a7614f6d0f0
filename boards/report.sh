#!/bin/bash
# report.sh FOLDER CLOCK_HZ: prints the cells and the speed of a routed design, and fails if it is
# too slow for its clock.
set -eu
folder=$1
clock_hz=$2
report=$folder/nextpnr.json

jq -r '.utilization | to_entries[] | select(.value.used > 0)
       | select(.key | test("COMB|_FF|RAMW|DP16|MULT|_LC|RAM$|DSP"))
       | "\(.key) \(.value.used) \(.value.available)"' "$report" |
    while read -r cell used available; do
        printf '  %-16s %6d of %d\n' "$cell" "$used" "$available"
    done

reached_hz=$(jq '[.fmax[].achieved] | min * 1e6 | floor' "$report")
mhz() { printf '%d.%02d MHz' $(($1 / 1000000)) $(($1 % 1000000 / 10000)); }
echo "  $(basename "$folder") runs at $(mhz "$clock_hz") and reaches $(mhz "$reached_hz")"

if ((reached_hz < clock_hz)); then
    echo "The design misses its clock; try another SEED=, or a lower SET=clock_hz=." \
        "$folder/nextpnr.log shows the slowest path." >&2
    exit 1
fi
