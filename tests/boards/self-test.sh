#!/bin/bash
# self-test.sh TANDEM BENCH OPTION...: boots a pin-level bench with self_test.c in its flash. The
# options name the board.
set -euo pipefail
tandem=$1
bench=$2
shift 2
here=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$tandem" cc "$@" -Os "$here/self_test.c" -o "$scratch/self_test.elf"
"$tandem" load "$@" --image "$scratch/app.bin" "$scratch/self_test.elf"
"$bench" --app "$scratch/app.bin" --until $': end\n' --max-cycles 5M | tee "$scratch/console"
grep -qa 'self-test passed' "$scratch/console"
