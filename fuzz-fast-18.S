// tandem run --rtl=/tmp/fw/rtl --power-up-seed=19 --cflag=-nostdlib fuzz-fast-18.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    addi a3,zero,-1
    lui s9,0x2004
    sw a3,0(s9)
    lui s1,0x2000
    sw zero,0(s1)
    lui t6,0x5
    addiw t6,t6,1365
    lui sp,0x100
    sw t6,0(sp)
tohost:
