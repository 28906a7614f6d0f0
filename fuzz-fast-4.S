// tandem run --rtl=/tmp/fw/rtl --power-up-seed=5 --cflag=-nostdlib fuzz-fast-4.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    addi a1,zero,-1
    lui s3,0x2004
    sw a1,0(s3)
    lui s11,0x2000
    sw zero,0(s11)
    lui s8,0x5
    addiw s8,s8,1365
    lui a6,0x100
    sw s8,0(a6)
tohost:
