// tandem run --rtl=/tmp/fw/rtl --power-up-seed=8 --cflag=-nostdlib fuzz-fast-7.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    addi t4,zero,-1
    lui a4,0x2004
    sw t4,0(a4)
    lui s8,0x2000
    sw zero,0(s8)
    lui s11,0x5
    addiw s11,s11,1365
    lui s8,0x100
    sw s11,0(s8)
tohost:
