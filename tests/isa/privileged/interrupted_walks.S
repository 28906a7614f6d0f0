// The timer strikes at random among walks, page faults and atomics. Nothing may be lost or run
// twice, and a fault that the walker holds may not pass to the handler.
#include "paging.inc"

#define ROUNDS 200

    .balign 4
    .option norvc
    begin
    start_paging
    map leaves, 1, frame1, ALL
    map leaves, 257, frame2, ALL
    lla a0, handler
    csrw stvec, a0
    csr_put medeleg, 1<<LOAD_PAGE_FAULT
    csr_put mideleg, 1<<S_TIMER
    csr_put mie, 1<<S_TIMER
    csr_put mcounteren, -1
    csr_set menvcfg, STCE
    csrw stimecmp, zero
    csrsi sstatus, SIE

    li s1, PAGE(1)+16
    li s2, PAGE(257)+16
    li s3, 1
    works SUPERVISOR, "jal rounds; csrci sstatus, SIE"
    expect s4, ROUNDS
    ld a0, frame1 + 16
    expect a0, ROUNDS
    ld a0, frame2 + 16
    expect a0, ROUNDS
    sltiu a0, s5, 10
    expect a0, 0
    pass

// The two pages take each other's TLB entry.
rounds:
    li a0, ROUNDS
    li a1, 1
1:  amoadd.d zero, a1, (s1)
    ld a2, 0(s2)
    addi a2, a2, 1
    ld a3, 0(zero)
    sfence.vma
    sd a2, 0(s2)
    addi a0, a0, -1
    bnez a0, 1b
    ret

// Counts page faults in s4 and skips them. Counts interrupts in s5, and sets the next deadline.
    .balign 4
handler:
    ld t0, 0(s1)
    csrr t0, scause
    bltz t0, 1f
    addi s4, s4, 1
    csrr t0, sepc
    addi t0, t0, 4
    csrw sepc, t0
    sret
1:  addi s5, s5, 1
    li t0, 6364136223846793005
    mul s3, s3, t0
    addi s3, s3, 1
    srli t0, s3, 58
    rdtime t1
    add t0, t0, t1
    csrw stimecmp, t0
    sret
