// tandem run --rtl=/tmp/fw/rtl --power-up-seed=21 --cflag=-nostdlib fuzz-fast-20.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    addi a0,zero,-1
    lui s7,0x2004
    sw a0,0(s7)
    lui a3,0x2000
    sw zero,0(a3)
    lui tp,0x5
    addiw tp,tp,1365
    lui a4,0x100
    sw tp,0(a4)
tohost:
