// tandem run --rtl=/tmp/fw/rtl --power-up-seed=16 --cflag=-nostdlib fuzz-fast-15.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    jal zero,.L251
.L250:
    addi a5,zero,-1
    lui a4,0x2004
    sw a5,0(a4)
    lui s10,0x2000
    sw zero,0(s10)
    jalr zero,0(ra)
.L251:
    lla s7,.L250
    jalr ra,0(s7)
    lui s4,0x5
    addiw s4,s4,1365
    lui a1,0x100
    sw s4,0(a1)
tohost:
