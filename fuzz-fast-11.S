// tandem run --rtl=/tmp/fw/rtl --power-up-seed=12 --cflag=-nostdlib fuzz-fast-11.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    addi s7,zero,-1
    lui a2,0x2004
    sw s7,0(a2)
    lui a4,0x2000
    sw zero,0(a4)
    lui t5,0x5
    addiw t5,t5,1365
    lui gp,0x100
    sw t5,0(gp)
tohost:
