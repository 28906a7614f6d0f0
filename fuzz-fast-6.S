// tandem run --rtl=/tmp/fw/rtl --power-up-seed=7 --cflag=-nostdlib fuzz-fast-6.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    lla s4,.L6
    lui a3,0x2004
    sw s4,0(a3)
    lui s0,0x2000
    sw zero,0(s0)
    lui s6,0x5
    addiw s6,s6,1365
    lui a3,0x100
    sw s6,0(a3)
.L6:
tohost:
