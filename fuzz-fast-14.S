// tandem run --rtl=/tmp/fw/rtl --power-up-seed=15 --cflag=-nostdlib fuzz-fast-14.S
    .option norvc
    .option norelax
    .globl _start, tohost
_start:
    lla s7,handler
    csrrw zero,mtvec,s7
.L17:
    csrrci a2,mcause,5
    sw s0,20(a3)
    jal s1,.L28
    .2byte 0x0f80 // c.addi4spn s0,sp,976
    sraw s1,a5,a2
    .4byte 0x60549f93 // sext.h t6,s1
    mul t6,t6,s1
    add t6,s0,s0
    .4byte 0x0808473b // zext.h a4,a6
    ld s0,-216(s2)
    .2byte 0x0702 // c.slli64 a4
    add a6,s5,tp
    addw a6,s0,a6
    .2byte 0x176d // c.addi a4,-5
.L28:
    ld tp,1976(a3)
    lla a6,.L29
    lui a5,0xa0e09
    addiw a5,a5,2
    slli a5,a5,0x20
    srli a5,a5,0x20
    .4byte 0x20f8202f // amoxor.w zero,a5,(a6)
    mulhsu a1,a6,a4
    addiw a2,zero,-4
    .fill 1,2,1 // c.nop
.L29:
    .2byte 0x3023
    .2byte 0x00f1
    .2byte 0x9732 // c.add a4,a2
    .2byte 0x8432 // c.mv s0,a2
    sd sp,1472(sp)
    .2byte 0x80c1 // c.srli s1,0x10
    ld t6,1472(sp)
    ld t6,1472(t6)
    lbu s1,1(t6)
    lwu a5,28(a3)
    lla t6,tohost+48
    lw s1,0(t6)
    sd a5,0(t6)
    lhu a5,0(t6)
    sd zero,-48(t6)
    addi s4,s4,-1
    bge zero,s4,.L18
    jal zero,.L17
.L18:
    lui s11,0x5
    addiw s11,s11,1365
    lui a6,0x100
    sw s11,0(a6)
    .fill 1,2,1 // c.nop
    jal zero,handler
    jal zero,handler
    jal zero,handler
    jal zero,.L34
    jal zero,handler
    jal zero,handler
    jal zero,handler
    jal zero,.L34
    jal zero,handler
    jal zero,handler
    jal zero,handler
    jal zero,.L34
handler:
    addi s7,s7,-1
    beq s7,zero,.L35
    csrrs s7,mepc,zero
    addi s7,s7,4
    csrrw zero,mepc,s7
    mret
.L35:
    csrrw zero,mepc,s11
    mret
.L34:
    addiw s7,zero,136
    csrrc zero,mie,s7
    bltu a6,a5,.L55
    sd a1,0(sp)
    lhu a6,20(sp)
.L55:
    bge t6,a1,.L56
.L56:
    .4byte 0x69d81f93 // binvi t6,a6,0x1d
    .2byte 0x8082 // c.jr ra
    bne t6,a4,.L57
    ld s1,-216(s2)
.L57:
    .2byte 0xc07e // c.swsp t6,0(sp)
    sw tp,0(a3)
    ld zero,0(sp)
    jalr zero,0(ra)
tohost:
