#!/bin/bash
# preprocess.sh FILE OUTPUT [OPTION...]: writes a user's Verilog with all that it includes, so that
# one file tells whether anything has changed.
set -euo pipefail
if [[ ! -f $1 || ! -r $1 ]]; then
    echo "Cannot read the peripheral's file, $1." >&2
    exit 1
fi
file=$(realpath -s -- "$1")
verilator -E -Wno-fatal "-I${file%/*}" "${@:3}" "$file" >"$2"
