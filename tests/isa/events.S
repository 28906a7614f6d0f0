// The event counters of `fast`, whose events docs/pipeline.md lists.
#include "check.inc"

#define MISPREDICT 1
#define DATA_MISS 2
#define FETCH_MISS 3
#define HELD 4
#define LOADS 5
#define STORES 6
#define BRANCHES 7
#define ROUNDS 20

// Both counters must agree, and lie between the bounds.
.macro counts event, least, most
    csrwi mcountinhibit, 0x18
    csrwi mhpmevent3, \event
    csrwi mhpmevent4, \event
    li a0, 0xfffffffe
    csrw mhpmcounter3, a0
    csrw mhpmcounter4, zero
    jal work
    csrr a1, hpmcounter3
    csrr a2, mhpmcounter4
    sub a1, a1, a0
    expect_same a1, a2
    addi a1, a1, -(\least)
    sltiu a1, a1, \most - \least + 1
    expect a1, 1
.endm

    begin
    lla s0, __stack_limit + 64
    counts 0, 0, 0
    counts LOADS, 2*ROUNDS, 2*ROUNDS
    counts STORES, ROUNDS, ROUNDS
    counts BRANCHES, ROUNDS, ROUNDS
    counts DATA_MISS, ROUNDS, ROUNDS
    counts MISPREDICT, 1, ROUNDS
    counts FETCH_MISS, 1, 10
    counts HELD, ROUNDS, 2000
    pass

// Each round stores to a line that nothing has used.
work:
    li t0, ROUNDS
    fence.i
    csrwi mcountinhibit, 0
    gap 64
1:  sd t0, 0(s0)
    ld t1, 0(s0)
    lw t1, 0(s0)
    slli t1, t1, 1
    addi s0, s0, 64
    addi t0, t0, -1
    bnez t0, 1b
    csrwi mcountinhibit, 0x18
    ret
