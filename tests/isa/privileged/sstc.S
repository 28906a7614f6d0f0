// stimecmp, and the timer interrupt that it raises.
#include "privileged.inc"

#define STIP (1<<S_TIMER)
#define TIME 2
#define LATEST 100 // ticks after its deadline that a handler may start

.macro expect_stip level
    gap 8
    expect_bits mip, STIP, \level*STIP
.endm

    begin
    open_pmp

    // S needs both STCE and the right to read the time.
    csr_put mcounteren, TIME
    csr_clear menvcfg, STCE
    refused SUPERVISOR, ILLEGAL, "csrr a0, stimecmp"
    csr_set menvcfg, STCE
    works SUPERVISOR, "csrr a0, stimecmp"
    refused USER, ILLEGAL, "csrr a0, stimecmp"
    csrw mcounteren, zero
    refused SUPERVISOR, ILLEGAL, "csrr a0, stimecmp"
    csr_put mcounteren, TIME

    // With STCE the comparison decides, and without it the bit that software wrote.
    csr_put stimecmp, -1
    csr_set mip, STIP
    expect_stip 0
    csrw stimecmp, zero
    csr_clear mip, STIP
    expect_stip 1
    csr_clear menvcfg, STCE
    expect_stip 0
    csr_set mip, STIP
    csr_put stimecmp, -1
    expect_stip 1
    csr_set menvcfg, STCE
    expect_stip 0
    csr_clear mip, STIP
    csr_clear menvcfg, STCE
    expect_stip 1
    csr_set menvcfg, STCE

    // S sets its own deadlines, and sleeps or spins until each, which falls in a new cycle each time.
    csr_put mideleg, STIP
    csr_put mie, STIP
    lla a0, handler
    csrw stvec, a0
    li s1, 24
1:  .irp waiting, wfi, "j .", "2: csrr a2, sip; j 2b"
    ends_with SUPERVISOR, (USER_ECALL+SUPERVISOR), \
        "rdtime s2; add s2, s2, s1; addi s2, s2, 30; csrw stimecmp, s2; csrsi sstatus, SIE; \waiting"
    expect_csr scause, INTERRUPT|S_TIMER
    csrw scause, zero
    sub a0, a0, s2
    sltiu a0, a0, LATEST
    expect a0, 1
    .endr
    addi s1, s1, -1
    bnez s1, 1b
    pass

    .balign 4
handler:
    rdtime a0
    ecall
