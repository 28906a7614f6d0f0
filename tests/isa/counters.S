// mcycle, minstret, time and mcountinhibit.
#include "check.inc"

// The first read is among the instructions counted.
.macro retires count, instructions
    thrice
    csrr s2, minstret
    \instructions
    csrr s3, instret
    sub s3, s3, s2
    expect s3, \count + 1
    end_thrice
.endm

.macro advances csr
    csrr s2, \csr
    li a0, 20000
1:  addi a0, a0, -1
    csrr s3, \csr
    bltu s2, s3, 1f
    bnez a0, 1b
    fail
1:
.endm

    begin
    lla s0, __stack_limit + 64
    retires 0, ""
    retires 3, "nop; mul a0, a0, a0; div a0, a0, s11"
    retires 2, "sd a0, 0(s0); ld a0, 0(s0)"
    retires 2, "j 1f; nop; 1: beqz zero, 1f; nop; 1:"
    retires 2, "fence; fence.i"
#ifdef __riscv_atomic
    retires 3, "amoadd.d a0, a0, (s0); lr.d a0, (s0); sc.d a0, a0, (s0)"
#endif

    // An instruction that traps does not retire, be it ecall or ebreak.
    .irp trapping, ecall, ebreak, unimp, "ld a0, 1(s0)"
    lla s7, 1f
    csrrw s7, mtvec, s7
    retires 0, "\trapping; .balign 4; 1:"
    csrw mtvec, s7
    .endr

    // A write replaces the count of the instruction that makes it, and carries cross each half.
    .irp value, 0, 0xffff, 0xffffffff, 0xffffffffffff, -1
    li a0, \value
    csrw minstret, a0
    csrr a1, minstret
    csrr a2, minstret
    expect_same a1, a0
    expect a2, \value + 1
    csrw mcycle, a0
    nop
    csrr a1, mcycle
    sub a1, a1, a0
    addi a1, a1, -1
    sltiu a1, a1, 200
    expect a1, 1
    .endr

    advances mcycle
    advances cycle
    advances time

    // time is the timer's count.
    li a3, TANDEM_MTIME
    ld a0, 0(a3)
    csrr a1, time
    ld a2, 0(a3)
    sltu a0, a1, a0
    sltu a2, a2, a1
    or a0, a0, a2
    expect a0, 0

    csrwi mcountinhibit, 1
    csrr s4, mcycle
    advances minstret
    csrr a0, cycle
    expect_same a0, s4
    csrwi mcountinhibit, 4
    csrr s4, minstret
    advances mcycle
    csrr a0, instret
    expect_same a0, s4
    csrwi mcountinhibit, 2
    expect_csr mcountinhibit, 0

    // The event counters that are not built read zero.
    li a0, -1
    .irp csr, mhpmcounter31, mhpmevent31
    csrw \csr, a0
    expect_csr \csr, 0
    .endr
    pass
