// tandem run --rtl=/tmp/fw/rtl --power-up-seed=3 --cflag=-nostdlib fuzz-fast-2.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    addi s11,zero,-1
    lui t5,0x2004
    sw s11,0(t5)
    lui t2,0x2000
    sw zero,0(t2)
    lui t6,0x5
    addiw t6,t6,1365
    lui s0,0x100
    sw t6,0(s0)
tohost:
