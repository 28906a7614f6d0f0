// Which mode takes a trap, and which interrupt comes first.
#include "privileged.inc"

// The code must trap to S. Leaves sepc in a3 and stval in a4.
.macro delegated mode, cause, code
    ends_with \mode, (USER_ECALL+SUPERVISOR), "\code"
    expect_address s9, leave_handler
    expect_csr scause, \cause
    expect_bits sstatus, SPP|SIE, \mode<<8
    csrr a3, sepc
    csrr a4, stval
.endm

.macro delegates cause, instruction
    .irp mode, USER, SUPERVISOR
    csr_put medeleg, ~(1<<\cause)
    refused \mode, \cause, "\instruction"
    csr_put medeleg, 1<<\cause
    csrsi sstatus, SIE
    delegated \mode, \cause, "\instruction"
    expect_address a3, 92b
    expect_bits sstatus, SPIE, SPIE
    .endr
    // A trap never goes to a lower mode.
    refused MACHINE, \cause, "\instruction"
.endm

    begin
    open_pmp
    lla a0, handler
    csrw stvec, a0
    li s1, NOWHERE
    delegates ILLEGAL, "unimp"
    delegates BREAKPOINT, "ebreak"
    delegates LOAD_FAULT, "ld a0, 0(s1)"
    expect_same a4, s1
    delegates STORE_FAULT, "sd a0, 8(s1)"
    expect a4, NOWHERE+8
    csr_put medeleg, 1<<USER_ECALL
    delegated USER, USER_ECALL, "ecall"
    csrw medeleg, zero

    // Not delegated, an S interrupt goes to M, from a lower mode whatever MIE says.
    csr_put mie, 0x222
    .irp cause, S_SOFTWARE, S_TIMER, S_EXTERNAL
    csr_put mip, 1<<\cause
    csrw mideleg, zero
    csr_clear mstatus, MPIE|SIE
    refused SUPERVISOR, (INTERRUPT|\cause), "nop"
    refused USER, (INTERRUPT|\cause), "nop"
    works MACHINE, "nop"

    // Delegated, it is never taken in M, in S only with SIE, and in U always.
    csr_put mideleg, 1<<\cause
    works MACHINE, "csrsi mstatus, MIE|SIE; gap 8; csrci mstatus, MIE|SIE"
    works SUPERVISOR, "wfi; csrr a0, sip"
    expect a0, 1<<\cause
    delegated USER, (INTERRUPT|\cause), "nop"
    expect_address a3, 92b
    delegated SUPERVISOR, (INTERRUPT|\cause), "csrsi sstatus, SIE"
    expect_address a3, 93b
    expect a4, 0

    // The vector is added to a base that is not a multiple of 64.
    lla a0, vectors + 1
    csrrw s2, stvec, a0
    delegated USER, (INTERRUPT|\cause), "nop"
    expect_address ra, vectors + 4 * \cause + 4
    csrw stvec, s2
    .endr

    // One for M goes before those for S, though it is the least urgent.
    csr_put mip, 0x222
    csr_put mideleg, 0x202
    refused USER, (INTERRUPT|S_TIMER), "nop"
#ifndef QEMU
    // QEMU 7.2 takes them in the order of their numbers.
    csr_put mideleg, 0x222
    .irp cause, S_EXTERNAL, S_SOFTWARE, S_TIMER
    delegated USER, (INTERRUPT|\cause), "nop"
    csr_clear mip, 1<<\cause
    .endr
#endif
    pass

    .balign 64
    .option norvc
    .skip 60
vectors:
    .rept 12
    jal handler
    .endr
handler:
    nop
leave_handler:
    ecall
