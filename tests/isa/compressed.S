// Each compressed instruction against the instruction that it stands for.
#include "check.inc"

#define SHORT_REGISTERS s0, s1, a0, a1, a2, a3, a4, a5

// Both start from the same values in rd and a4.
.macro alike rd, short, long
    mv \rd, s2
    wide \long
    mv t0, \rd
    mv \rd, s2
    \short
    expect_same \rd, t0
.endm

.macro loads_and_stores load, store, suffix, base, offsets:vararg
    .irp offset, \offsets
    addi a1, s2, \offset
    c.\store\suffix a1, \offset(\base)
    wide \load a2, \offset(\base)
    c.\load\suffix a3, \offset(\base)
    .ifc \load, lw
    sext.w a1, a1
    .endif
    expect_same a2, a1
    expect_same a3, a1
    .endr
.endm

.macro spans bytes, instruction:vararg
1:  \instruction 3f
2:  wide j 4f
    .fill \bytes - 6
3:  \instruction 2b
    fail
4:
.endm

    begin
    li s2, 0x9e3779b9ff4a7c15
    li a4, 0x0123456789abcdef
    .irp value, 1, 2, 4, 8, 16, 31, -1, -32
    alike a0, "c.li a0, \value", "addi a0, zero, \value"
    .irp op, addi, addiw, andi
    alike a0, "c.\op a0, \value", "\op a0, a0, \value"
    .endr
    alike a0, "c.lui a0, \value & 0xfffff", "lui a0, \value & 0xfffff"
    .endr
    alike a0, "c.addiw a0, 0", "addiw a0, a0, 0"
    .irp shift, 1, 2, 4, 8, 16, 32, 63
    .irp op, slli, srli, srai
    alike a0, "c.\op a0, \shift", "\op a0, a0, \shift"
    .endr
    .endr
    .irp op, add, sub, and, or, xor, addw, subw
    alike a0, "c.\op a0, a4", "\op a0, a0, a4"
    .endr
    alike a0, "c.mv a0, a4", "add a0, zero, a4"
    .irp offset, 4, 8, 16, 32, 64, 128, 256, 512, 1020
    alike a0, "c.addi4spn a0, sp, \offset", "addi a0, sp, \offset"
    .endr
    .irp offset, 16, 32, 64, 128, 256, 496, -16, -512
    alike sp, "c.addi16sp sp, \offset", "addi sp, sp, \offset"
    .endr

    lla sp, scratch
    mv a0, sp
    loads_and_stores lw, sw, , a0, 0, 4, 8, 16, 32, 64, 124
    loads_and_stores ld, sd, , a0, 0, 8, 16, 32, 64, 128, 248
    loads_and_stores lw, sw, sp, sp, 0, 4, 8, 16, 32, 64, 128, 252
    loads_and_stores ld, sd, sp, sp, 0, 8, 16, 32, 64, 128, 256, 504

    // Each register field.
    .irp rd, SHORT_REGISTERS
    .irp rs, SHORT_REGISTERS
    .ifnc \rd, \rs
    lla \rs, scratch
    alike \rd, "c.sub \rd, \rs", "sub \rd, \rd, \rs"
    c.sd \rd, 0(\rs)
    c.ld \rs, 0(\rs)
    expect_same \rs, \rd
    .endif
    .endr
    .endr
    .irp rd, ra, tp, s0, a6, t4
    alike \rd, "c.add \rd, \rd", "add \rd, \rd, \rd"
    c.sdsp \rd, 0(sp)
    alike \rd, "c.ldsp \rd, 0(sp)", "ld \rd, 0(sp)"
    .endr

    li a0, 0
    li a1, 1 << 63
    .irp bytes, 6, 8, 16, 32, 64, 128, 254
    spans \bytes, c.beqz a0,
    spans \bytes, c.bnez a1,
    .endr
    .irp bytes, 6, 8, 16, 32, 64, 128, 256, 512, 1024, 2046
    spans \bytes, c.j
    .endr
    c.bnez a0, 1f
    c.beqz a1, 1f
    j 2f
1:  fail
2:  lla ra, 2f
    c.jalr ra
1:  fail
2:  expect_address ra, 1b
    lla a0, 2f
    c.jr a0
    fail
2:  expect_address ra, 1b

    // Hints retire and change nothing: c.nop 1, c.li x0, c.lui x0, c.mv x0, c.add x0, c.slli x0,
    // c.addi a0 by 0, and shifts of a0 by 0.
    mv a0, s2
    .2byte 0x0005, 0x4005, 0x6005, 0x802a, 0x902a, 0x0006, 0x0501, 0x0502, 0x8101, 0x8501
    expect_same a0, s2

    // Long instructions, jumps and jump targets at each place in a cache line, and across two.
    PLACE = 0
    .rept 32
    thrice
    li a0, 0
    j 1f
    .balign 64
    .fill PLACE
1:  wide addi a0, a0, 1
    c.addi a0, 2
    wide bnez a0, 1f
    c.addi a0, 8
1:  wide addi a0, a0, 4
    expect a0, 7
    end_thrice
    PLACE = PLACE + 2
    .endr
    pass

    .bss
    .balign 16
scratch:
    .skip 512
