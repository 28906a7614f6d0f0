// tandem run --rtl=/tmp/fw/rtl --power-up-seed=13 --cflag=-nostdlib fuzz-fast-12.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    lla sp,data
    ld a0,-80(sp)
    jal zero,.L36
.L35:
    lui s10,0x2004
    sd a0,0(s10)
    lw a4,0(s10)
    sd a4,0(sp)
    jalr zero,0(ra)
.L36:
    lla ra,.L35
    jalr ra,0(ra)
    lui s11,0x5
    addiw s11,s11,1365
    lui s7,0x100
    sw s11,0(s7)
tohost:
    .zero 432
    .8byte 0xc5fa7602bf6929c2
    .zero 72
data:
