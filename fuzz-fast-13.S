// tandem run --rtl=/tmp/fw/rtl --power-up-seed=14 --cflag=-nostdlib fuzz-fast-13.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    addi a2,zero,-1
    lui gp,0x2004
    sw a2,0(gp)
    lui a4,0x2000
    sw zero,0(a4)
    lui s6,0x5
    addiw s6,s6,1365
    lui tp,0x100
    sw s6,0(tp)
tohost:
