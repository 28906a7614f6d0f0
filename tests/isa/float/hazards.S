// Each writer of an f register before each reader, writer and flush, at each distance.
#include "float.inc"

// Each of these makes f4 two, from f1 = 1, f2 = 2 and f3 = 3.
#define WRITERS "fadd.d f4, f1, f1", "fcvt.d.l f4, s2", "fld f4, 0(s0)", "fmv.d f4, f2", \
    "fmv.d.x f4, s1", "fdiv.d f4, f2, f1"

.macro at_each_distance first, second, check
    .irp distance, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    thrice
    fmv.d.x f4, zero
    fmv.d.x f5, zero
    \first
    gap \distance
    \second
    \check
    end_thrice
    .endr
.endm

.macro after_each_writer second, check
    .irp writer, WRITERS
    at_each_distance "\writer", "\second", "\check"
    .endr
.endm

    begin_float
    addi s0, sp, -16
    li s1, TWO
    li s2, 2
    li s3, THREE
    sd s1, 0(s0)
    set_f f1, ONE
    set_f f2, TWO
    set_f f3, THREE

    .irp reader, "fadd.d f5, f4, f1", "fadd.d f5, f1, f4", "fmadd.d f5, f1, f1, f4"
    after_each_writer "\reader", "fmv.x.d a0, f5; expect_same a0, s3"
    .endr
    .irp reader, "fmv.x.d a0, f4", "fsd f4, 8(s0); ld a0, 8(s0)", "fdiv.d f5, f4, f1; fmv.x.d a0, f5"
    after_each_writer "\reader", "expect_same a0, s1"
    .endr

    // The later write wins, and writes to two registers share the port.
    after_each_writer "fmv.d f4, f3", "gap 9; fmv.x.d a0, f4; expect_same a0, s3"
    after_each_writer "fld f5, 0(s0)", "fadd.d f5, f5, f4; expect_f f5, TWO + (1 << 52)"
    // A long instruction has read its operands before a later one writes them.
    at_each_distance "fmadd.d f5, f1, f2, f4", "fmv.d f4, f3", "expect_f f5, TWO"

    // Flags accrue in order with the CSR instructions around them.
    .irp raiser, "fadd.d f4, f1, f6", "fdiv.d f4, f1, f3", "fcvt.l.d a0, f6"
    set_f f6, 1
    at_each_distance "\raiser", "fsflags a1, zero", "expect a1, NX; expect_flags 0"
    .endr
    set_f f7, NAN
    at_each_distance "fadd.d f4, f1, f6", "flt.d a0, f7, f7", "expect_flags NV | NX"

    // A result lands though a flush follows its instruction, and not if one comes before it.
    csrr s7, mtvec
    .irp flush, "ecall", "fence.i; j 1f", "bnez s11, 1f"
    at_each_distance "lla a0, 1f; csrw mtvec, a0; fadd.d f4, f1, f6", \
        "\flush; fmul.d f5, f6, f6; fdiv.d f4, f1, f5; .balign 4; 1: csrw mtvec, s7", \
        "expect_flags NX; expect_f f4, ONE; expect_f f5, 0"
    .endr

    // f0 is a register like any other, and x0 stays zero.
    fadd.d f0, f1, f1
    feq.d zero, f0, f0
    fcvt.l.d zero, f0
    mv a0, zero
    expect a0, 0
    expect_f f0, TWO
    pass
