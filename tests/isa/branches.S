// Conditional branches and jumps: conditions, offsets and link values.
#include "operations.inc"

// Sets rd to whether the branch is taken, which lets `binary` test it.
.macro as_value op
.macro value_of_\op rd, rs1, rs2
    li t0, 1
    \op \rs1, \rs2, 1f
    li t0, 0
1:  mv \rd, t0
.endm
.macro meaning_value_of_\op
    meaning_\op
.endm
.endm

// Forwards and backwards over illegal instructions.
.macro spans bytes, instruction:vararg
1:  \instruction 3f
2:  j 4f
    .fill \bytes - 8
3:  \instruction 2b
    fail
4:
.endm

    .option norvc
    begin
    .irp op, beq, bne, blt, bge, bltu, bgeu
    as_value \op
    binary value_of_\op
    .endr

    // Each bit of each offset.
    .irp bytes, 8, 10, 12, 16, 32, 64, 128, 256, 512, 1024, 2048, 4094
    spans \bytes, beq zero, zero,
    spans \bytes, jal zero,
    .endr
    .irp bytes, 4096, 8192, 16384
    spans \bytes, jal zero,
    .endr

    thrice
    .irp link, ra, t0, a0
    jal \link, 2f
1:  fail
2:  expect_address \link, 1b

    // The target uses the old value of a register that is also the link.
    lla \link, 2f
    jalr \link, 0(\link)
1:  fail
2:  expect_address \link, 1b
    .endr

    // Bit 0 of the sum is dropped, not bit 0 of each term.
    .irp offset, 0, 1, -1, 2047, -2048
    .irp odd, 0, 1
    lla a0, 2f + \odd - \offset
    jalr a1, \offset(a0)
1:  fail
2:  auipc a2, 0
    expect_address a1, 1b
    expect_address a2, 2b
    .endr
    .endr

    // A taken branch to the next instruction.
    li a0, 0
    beq a0, a0, 1f
1:  jal zero, 1f
1:  addi a0, a0, 1
    expect a0, 1
    end_thrice
    pass
