#!/bin/bash
# early-reset.sh BENCH: resets the board while the boot ROM's first request waits for the SDRAM to
# start. A reply to that request would spoil the second banner, or hang the core.
set -euo pipefail
readonly break_cycles=12800 banner=$'\r\nTandem fast, 100000 kHz, 8192 KiB: '
for first in 10000 20000 $(seq 23820 15 23895); do
    said=$("$1" --break "$first:$((first + break_cycles))" --until 'RAM ok' --max-cycles 200k)
    [[ $said == "$banner${banner}RAM ok" ]] || { echo "A break from $first gives: $said"; exit 1; }
done
