#!/bin/bash
# qemu.sh CONFIG FIRST-SEED COUNT: each portable program must print the same checksum on QEMU as on
# the ISA model. `tandem` must be on PATH.
set -euo pipefail
config=$1 first=$2 count=$3

# Without the extensions that Tandem lacks, so that the same encodings are illegal.
cpu=rv64,h=false,zbc=false
[[ $(qemu-system-riscv64 --version) == *'version 7.'* ]] ||
    cpu+=,zfa=false,zawrs=false,zicbom=false,zicboz=false
[[ $config == full ]] || cpu+=,f=false,d=false,s=false,u=false,mmu=false,pmp=false

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for ((seed = first; seed < first + count; seed++)); do
    tandem fuzz --config "$config" --portable --seed $seed --print >"$work/program.S"
    tandem cc --config "$config" -nostdlib "$work/program.S" -o "$work/program.elf"
    ours=$(tandem run --config "$config" --engine isa --quiet "$work/program.elf")
    theirs=$(timeout 60 qemu-system-riscv64 -M virt -cpu $cpu -bios none -display none \
        -monitor none -serial stdio -kernel "$work/program.elf" </dev/null)
    if [[ ${#ours} != 16 || $ours != "$theirs" ]]; then
        echo "seed $seed: the model prints '$ours' and QEMU '$theirs'; see the program with:"
        echo "  tandem fuzz --config $config --portable --seed $seed --print"
        exit 1
    fi
done
echo "$count programs for $config agree with QEMU"
