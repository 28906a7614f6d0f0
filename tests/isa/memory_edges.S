// A fetch fault next to real code, at each end of RAM, and other traps straight after a load.
#include "check.inc"

// Jumps with two instructions in place of the word at s1, until a fetch fault.
.macro faults_near jump, first, second
    ld s2, 0(s1)
    ld a1, 1f
    sd a1, 0(s1)
    fence.i
    li a2, 7
    traps_anywhere FETCH_FAULT, \jump
    sd s2, 0(s1)
    fence.i
    .pushsection .data
    .balign 8
1:  wide \first
    wide \second
    .popsection
.endm

// What follows the fault is fetched, and must have no effect.
.macro before_ram first, second
    .irp distance, 2, 4
    faults_near "jalr zero, -\distance(s1)", "\first", "\second"
    expect s9, TANDEM_RAM-\distance
    expect a2, 7
    .endr
.endm

.macro after_load operation
    ld a2, 0(s1)
    \operation a3, 1(s1)
    nop
.endm

    begin
    li s1, TANDEM_RAM
    before_ram "ld a2, 0(s1)", "addi a2, a2, 1"
    before_ram "csrr a2, mscratch", "addi a2, a2, 1"
    before_ram "j .+8", "li a2, 0"

    traps_anywhere MISALIGNED_STORE, after_load sh
    traps_anywhere MISALIGNED_LOAD, after_load lh

    // The end of RAM is the first address that faults.
    lla s7, 3f
    csrrw s7, mtvec, s7
    li a0, 1 << 16
    mv s3, s1
2:  add s3, s3, a0
    lb a1, 0(s3)
    j 2b
    .balign 4
3:  csrw mtvec, s7

    addi s1, s3, -8
    .irp first, "nop", "lw a3, 0(s1)"
    faults_near "jr s1", "\first", "lw a2, 4(s1)"
    expect_same s9, s3
    srai a1, a1, 32
    expect_same a2, a1
    .endr
    pass
