// The floating-point classes and scoreboard.
#include "../check.inc"
#include "costs.inc"

    begin
    addi s0, sp, -16
    sd s0, 0(s0)
    takes 0, ""

    // The read of the counter waits for a long instruction's flags, and for no other's.
    takes 9, "fadd.d f1, f0, f0"
    takes 9, "fcvt.s.w f1, a0"
    takes 1, "fmin.d f1, f0, f0"
    takes 2+9, "fmul.d f1, f0, f0; fmul.s f2, f0, f0; fmadd.d f3, f0, f0, f0"

    // Each operand waits, and so does a second write.
    .irp second, "fadd.d f2, f1, f0", "fadd.d f2, f0, f1", "fmadd.d f2, f0, f0, f1", \
        "fadd.d f1, f0, f0"
    takes 9+9, "fadd.d f1, f0, f0; \second"
    takes 4+9, "fld f1, 0(s0); \second"
    takes 4+9, "fneg.d f1, f0; \second"
    .endr
    takes 9+1, "fadd.d f1, f0, f0; fsd f1, 8(s0)"
    takes 4+1, "flw f1, 0(s0); fmv.d.x f1, a0"

    // f10 is not x10.
    takes 2, "fld f10, 0(s0); slli a1, a0, 1"
    takes 2, "mul a0, a1, a1; fneg.d f1, f10"

    takes 3+1, "feq.d a0, f0, f0; slli a1, a0, 1"
    takes 2, "fmv.x.d a0, f0; add a1, a0, a0"
    takes 2+1, "ld a0, 0(s0); fld f1, 0(a0)"
    takes 2+1, "ld a0, 0(s0); fsd f0, 8(a0)"
    takes 3+1, "ld a0, 0(s0); fmv.d.x f1, a0"
    takes 3+9, "ld a0, 0(s0); fcvt.d.l f1, a0"

    // The write port is taken five cycles after a long instruction, and at no other time.
    .irp writer, "fneg.d f2, f0", "fld f2, 0(s0)"
    takes 13, "fadd.d f1, f0, f0; gap 3; \writer; gap 8"
    takes 14+1, "fadd.d f1, f0, f0; gap 4; \writer; gap 8"
    takes 15, "fadd.d f1, f0, f0; gap 5; \writer; gap 8"
    takes 14+2, "fadd.d f1, f0, f0; fadd.d f3, f0, f0; gap 3; \writer; gap 8"
    .endr
    takes 14, "fadd.d f1, f0, f0; gap 4; fclass.d a0, f0; gap 8"
    takes 14, "fadd.d f1, f0, f0; gap 4; fsd f0, 8(s0); gap 8"

    // A parked instruction takes four cycles more than its n.
    takes 4+8, "fcvt.l.d a0, f0"
    takes 4+38, "fdiv.s f1, f0, f0"
    takes 4+38, "fsqrt.s f1, f0"
    takes 4+67, "fdiv.d f1, f0, f0"
    takes 4+67+1, "fsqrt.d f1, f0; fneg.d f2, f1"
    takes 9+4+8, "fadd.d f1, f0, f0; fcvt.w.d a0, f1"

    // A long instruction behind a trap stays busy, though it never writes: it leaves ISSUE three
    // cycles after the ecall, and the handler could leave nine after.
    csrr s7, mtvec
    fmv.d.x f1, s0
    takes 3+9+1, "ecall; gap 2; fadd.d f1, f0, f0; 1: fmv.x.d a0, f1", "lla a0, 1f; csrw mtvec, a0"
    expect_same a0, s0
    // One that would leave in the cycle of the flush does not count.
    takes 9+1, "ecall; gap 3; fadd.d f1, f0, f0; 1: fmv.x.d a0, f1", "lla a0, 1f; csrw mtvec, a0"
    csrw mtvec, s7
    pass
