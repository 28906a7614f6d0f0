// Each exception's cause, pc and value, and that a trap is precise.
#include "check.inc"

.macro access_faults load_cause, store_cause, address, load, store
    li s1, \address
    li a0, 77
    traps \load_cause, \load a0, 0(s1)
    expect_same s10, s1
    expect a0, 77
    traps \load_cause, \load zero, 0(s1)
    traps \store_cause, \store a0, 0(s1)
    expect_same s10, s1
.endm

.macro misaligned load, store, offsets:vararg
    .irp offset, \offsets
    li a0, 77
    traps MISALIGNED_LOAD, \load a0, \offset(s0)
    expect_address s10, cell + \offset
    traps MISALIGNED_STORE, \store a0, \offset(s0)
    expect_address s10, cell + \offset
    expect a0, 77
    .endr
.endm

// Everything before the instruction has happened, and nothing after it.
.macro precise instruction:vararg
    lla s7, 1f
    csrrw s7, mtvec, s7
    thrice
    sd zero, 0(s0)
    csrw mscratch, zero
    li a3, 0
    mul a2, s11, s11
    sw s11, 0(s0)
    lw a1, 0(s0)
    \instruction
    sw s11, 4(s0)
    li a3, 1
    csrw mscratch, s11
    ebreak
    .balign 4
1:  ld a0, 0(s0)
    expect_same a0, s11
    expect_same a1, s11
    mul a1, a1, a1
    expect_same a2, a1
    expect a3, 0
    expect_csr mscratch, 0
    end_thrice
    csrw mtvec, s7
.endm

    begin
    lla s0, cell
    traps ECALL, ecall
    expect s10, 0
    traps BREAKPOINT, .4byte 0x00100073
    expect_same s10, s9
    traps BREAKPOINT, c.ebreak
    expect_same s10, s9

    misaligned lh, sh, 1, 7
    misaligned lhu, sh, 3
    misaligned lw, sw, 1, 2, 3, 6
    misaligned lwu, sw, 5
    misaligned ld, sd, 1, 2, 4, 7
    ld a0, 0(s0)
    ld a1, 8(s0)
    or a0, a0, a1
    expect a0, 0

    // All 64 bits of an address count, and misalignment comes before the access.
    .irp address, NOWHERE, 0xf0000000, 0x180000000, 0xffffffff80000000, 0x8000000080000000, -8
    access_faults LOAD_FAULT, STORE_FAULT, \address, ld, sd
    access_faults LOAD_FAULT, STORE_FAULT, \address + 3, lbu, sb
    access_faults MISALIGNED_LOAD, MISALIGNED_STORE, \address + 2, lw, sw

    // The jump itself retires; its target faults.
    li s1, \address
    traps_anywhere FETCH_FAULT, jalr a0, 2(s1)
    expect s9, \address + 2
    expect_same s10, s9
    expect_address a0, 92b + 4
    .endr

    li s1, NOWHERE
    precise ecall
    precise unimp
    precise csrr a3, 0x7ff
    precise ld a3, 1(s0)
    precise ld a3, 0(s1)
    precise sd a3, 0(s1)
    precise jr s1

    // A trap moves MIE to MPIE, and mret moves it back.
    .irp enabled, 0, MIE
    li a0, \enabled
    csrw mstatus, a0
    traps ECALL, ecall
    expect_status \enabled<<4
    lla a0, 1f
    csrw mepc, a0
    mret
    fail
1:  expect_status MPIE|\enabled
    .endr

    // An exception goes to the base of a vectored mtvec.
    lla a0, 1f + 1
    csrw mtvec, a0
    ecall
    fail
    .balign 4
1:  pass
    .rept 16
    fail
    .endr

    .bss
    .balign 8
cell:
    .skip 16
