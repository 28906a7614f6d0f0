// tandem run --rtl=/tmp/fw/rtl --power-up-seed=9 --cflag=-nostdlib fuzz-fast-8.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    addi s1,zero,-1
    lui a7,0x2004
    sw s1,0(a7)
    lui a1,0x2000
    sw zero,0(a1)
    lui tp,0x5
    addiw tp,tp,1365
    lui a2,0x100
    sw tp,0(a2)
tohost:
