// Patched code, stale and wrong predictions, and what lies on a wrong path.
#include "check.inc"

// Copies 8 bytes of code over `patched`, and calls it until any predictor has learnt it.
.macro runs_as version, result
    ld a1, \version
    sd a1, 0(s0)
    fence.i
    li s1, 20
1:  li a0, 0
    jalr s0
    expect a0, \result
    addi s1, s1, -1
    bnez s1, 1b
.endm

.macro version name, code
    .balign 8
\name:
    \code
.endm

    begin
    // Each version follows each other, so that every kind of prediction goes stale.
    lla s0, patched
#define VERSIONS "adds, 7", "jumps, 4", "jumps_further, 0", "returns, 0", "branches, 4", \
    "falls_through, 5", "short_jump_first, 4", "short_jump_second, 5", "straddles, 15"
    .irp first, VERSIONS
    .irp second, VERSIONS
    runs_as \first
    runs_as \second
    .endr
    .endr

    // The instruction straight after the fence.i, which has been fetched already.
    li s1, 5
    li a0, 0
2:  lla a2, 1f
    lhu a1, 2(a2)
    addi a1, a1, 1 << 4
    sh a1, 2(a2)
    fence.i
1:  wide addi a0, a0, 0
    addi s1, s1, -1
    bnez s1, 2b
    expect a0, 15

    // A branch that is taken only in the last round, with a learnt jump behind it. Recovery goes
    // to the branch's target, and nothing behind it has any effect.
    lla s0, cell
    .irp distance, 0, 1, 2, 3, 4
    li s1, 40
1:  addi s1, s1, -1
    sd s1, 8(s0)
    ld a1, 8(s0)
    beqz a1, 2f
    gap \distance
    j 3f
    fail
3:  sd s1, 0(s0)
    csrw mscratch, s1
    mv a0, s1
    j 1b
2:  ld a1, 0(s0)
    expect a1, 1
    expect a0, 1
    expect_csr mscratch, 1
    .endr

    // Branches met for the first time, over instructions that would trap or end the program.
    li s1, TANDEM_FINISHER
    li s2, TANDEM_FINISHER_FAIL | 99 << 16
    li s3, NOWHERE
    .irp skipped, unimp, ecall, wfi, mret, "sw s2, 0(s1)", "ld a0, 0(s3)", "jr s3", "div a0, s1, s1"
    ld a1, 0(s0)
    bnez a1, 1f
    \skipped
1:  expect a0, 1
    .endr

    // Calls nested deeper than a return stack, and returns that go elsewhere.
    thrice
    li a0, 40
    li a1, 0
    jal recurse
    expect a1, 40
    jal return_past_next
    fail
    end_thrice

    // One indirect jump with changing targets.
    li s1, 24
    li a0, 0
1:  andi a1, s1, 6
    lla a2, 2f
    add a2, a2, a1
    jr a2
2:  .rept 4
    c.addi a0, 1
    .endr
    addi s1, s1, -1
    bnez s1, 1b
    expect a0, 60
    pass

recurse:
    beqz a0, 1f
    addi sp, sp, -16
    sd ra, 0(sp)
    addi a0, a0, -1
    jal recurse
    addi a1, a1, 1
    ld ra, 0(sp)
    addi sp, sp, 16
1:  ret

return_past_next:
    addi ra, ra, 4
    ret

    version adds, "wide addi a0, a0, 1; wide addi a0, a0, 2"
    version jumps, "wide j .+8; wide addi a0, a0, 2"
    version jumps_further, "wide j .+10; wide addi a0, a0, 2"
    version returns, "wide ret; wide addi a0, a0, 2"
    version branches, "wide beqz a0, .+8; wide addi a0, a0, 2"
    version falls_through, "wide bnez a0, .+8; wide addi a0, a0, 1"
    version short_jump_first, "c.j .+8; c.addi a0, 1; wide addi a0, a0, 2"
    version short_jump_second, "c.addi a0, 1; c.j .+6; wide addi a0, a0, 2"
    version straddles, "c.addi a0, 1; wide addi a0, a0, 2; c.addi a0, 8"
    version patched, ".skip 8; c.addi a0, 4; ret"

    .bss
    .balign 8
cell:
    .skip 16
