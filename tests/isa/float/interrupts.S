// A chain of floating-point work gives the same result wherever the timer interrupts it.
#include "float.inc"

.macro work
    fsflags zero
    fmv.d f4, f1
    fadd.d f5, f4, f3
    fdiv.d f4, f4, f3
    fmadd.d f5, f5, f5, f4
    fsd f5, 0(s0)
    fcvt.l.d a2, f5
    fld f4, 0(s0)
    fsqrt.d f4, f4
    fcvt.d.l f5, a2
    fmul.d f4, f4, f5
    fmin.d f4, f4, f4
    fmv.x.d a2, f4
    frflags a3
.endm

    begin_float
    addi s0, sp, -16
    set_f f1, ONE
    set_f f3, THREE
    work
    mv s1, a2
    expect a3, NX

    lla a0, handler
    csrrw s7, mtvec, a0
    li s2, TANDEM_MTIMECMP
    li s3, TANDEM_MTIME
    li s4, 0 // interrupts taken
    li s5, 0 // rounds
    li s6, 1 << 7
    csrsi mstatus, MIE
round:
    // The timer ticks once in several cycles, so a jump into the no-ops reaches those between.
    ld a0, 0(s3)
    srli a1, s5, 4
    add a0, a0, a1
    sd a0, 0(s2)
    csrs mie, s6
    andi a1, s5, 15
    slli a1, a1, 1
    lla a0, 1f
    sub a0, a0, a1
    jr a0
    gap 15
1:  work
    expect_same a2, s1
    expect a3, NX
    addi s5, s5, 1
2:  bne s4, s5, 2b
    li a0, 16 * 64
    bne s5, a0, round
    csrw mtvec, s7
    pass

    .balign 4
handler:
    csrc mie, s6
    addi s4, s4, 1
    mret
