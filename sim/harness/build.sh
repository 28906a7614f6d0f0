#!/bin/bash
# build.sh CONFIG.sv RTL plain|wave [PERIPHERAL.sv]: verilates the RTL folder, or else only the
# peripheral in its socket, into simulator.so beside CONFIG.sv.
set -euo pipefail

# Every path below is relative, so spaces in the real ones do no harm and ccache can hit.
work=$(dirname "$1")
ln -s "$(realpath "$2")" "$work/rtl"
ln -s "$(realpath "$(dirname "$0")")" "$work/harness"
[[ $# == 3 ]] || cp "$4" "$work/peripheral.sv"
cd "$work"

tracing=()
[[ $3 == wave ]] && tracing=(--trace-fst --trace-structs -LDFLAGS "-Wl,--wrap=fflush,--wrap=fclose")

if [[ $# == 3 ]]; then
    top=harness
    design=(-F rtl/files.f harness/harness.sv harness/shim.cpp)
else
    top=peripheral_harness
    design=(--no-timing rtl/soc/{soc_pkg,peripheral_socket}.sv peripheral.sv
        harness/peripheral_{harness.sv,shim.cpp})
fi

# sim_state.sv mixes blocking assignments with those of the registers that it loads.
verilator --cc --exe --top-module $top --Mdir obj -o ../simulator.so -Wno-fatal \
    --timescale 1ns/1ns -O3 --x-assign fast --x-initial unique --assert --output-split 0 \
    -Wno-BLKANDNBLK "${tracing[@]}" \
    -CFLAGS "-fPIC -fvisibility=hidden -include ../harness/prelude.h" \
    -LDFLAGS -shared \
    "$(basename "$1")" "${design[@]}"

# The design is one long function without loops, which runs slower at -O2 or -Os than at -O1.
# Compiled in parts, it would need a precompiled header, which cannot follow prelude.h.
MAKEFLAGS='' make -C obj -f V$top.mk -j "$(nproc)" OBJCACHE="$(command -v ccache)" \
    OPT_FAST=-O1 OPT_GLOBAL=-O1 VM_PARALLEL_BUILDS=0
