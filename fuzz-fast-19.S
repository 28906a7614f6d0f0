// tandem run --rtl=/tmp/fw/rtl --power-up-seed=20 --cflag=-nostdlib fuzz-fast-19.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    addiw a1,zero,128
    lui t6,0x2004
    sw a1,0(t6)
    lui s8,0x2000
    sw zero,0(s8)
    lui gp,0x5
    addiw gp,gp,1365
    lui s10,0x100
    sw gp,0(s10)
tohost:
