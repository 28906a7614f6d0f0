#!/bin/sh
# qemu.sh ELF: runs a program on QEMU, with its console on standard input and output.
exec timeout 60 qemu-system-riscv64 -M virt -bios none -display none -monitor none -serial stdio \
    -kernel "$1"
