// Atomics that trap, and traps that end a reservation.
#include "check.inc"

.macro faults cause, address, instruction:vararg
    li a0, 77
    traps \cause, \instruction
    expect_same s10, \address
    expect a0, 77
.endm

    begin
    lla s0, cell
    li a1, -1
    .irp offset, 1, 2, 4
    addi s1, s0, \offset
    faults MISALIGNED_LOAD, s1, lr.d a0, (s1)
    faults MISALIGNED_STORE, s1, amoor.d a0, a1, (s1)
    // There is no reservation, and it traps all the same.
    faults MISALIGNED_STORE, s1, sc.d a0, a1, (s1)
    .endr
    addi s1, s0, 2
    faults MISALIGNED_LOAD, s1, lr.w a0, (s1)
    faults MISALIGNED_STORE, s1, amoswap.w a0, a1, (s1)
    faults MISALIGNED_STORE, s1, sc.w a0, a1, (s1)

    // An AMO has the store cause even though its read is what fails.
    .irp address, NOWHERE, 0xf0000000, 0x180000000
    li s1, \address
    faults LOAD_FAULT, s1, lr.d a0, (s1)
    faults STORE_FAULT, s1, amoadd.d a0, a1, (s1)
    .endr

    lr.d a0, (s0)
    traps ECALL, ecall
    sc.d a0, a1, (s0)
    expect a0, 1

    lla a0, 1f
    csrw mepc, a0
    lr.d a0, (s0)
    mret
1:  sc.d a0, a1, (s0)
    expect a0, 1

    ld a0, 0(s0)
    ld a1, 8(s0)
    or a0, a0, a1
    expect a0, 0
    pass

    .bss
    .balign 8
cell:
    .skip 16
