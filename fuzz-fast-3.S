// tandem run --rtl=/tmp/fw/rtl --power-up-seed=4 --cflag=-nostdlib fuzz-fast-3.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    addi s1,zero,-1
    lui t6,0x2004
    sw s1,0(t6)
    lui t6,0x2000
    sw zero,0(t6)
    lui s6,0x5
    addiw s6,s6,1365
    lui gp,0x100
    sw s6,0(gp)
tohost:
