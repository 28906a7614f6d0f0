// Pieces of code for the OpenOCD scripts to start at. Each ends in an ebreak.
#include <tandem/platform.h>

    .globl _start
_start:

// A bit of everything that the pipeline treats specially, a0 times. Leaves a checksum in a1, and
// the instructions that it took in a2.
churn:
    csrw minstret, zero
    lla t0, skip
    csrw mtvec, t0
    lla s0, cells
    li s1, 0x80100000
    li s2, 0x4000 // from a line to another in the same set
    li a1, 1
    sd zero, 0(s0)
churn_round:
    amoadd.d t1, a1, (s0)
    andi t0, a0, 7
    mul t0, t0, s2
    add t0, t0, s1
    sd t1, 0(t0)
    ld t2, 0(t0)
    divu t3, t2, a0
    csrrw t4, mscratch, t3
    csrr t4, mscratch
    li t0, TANDEM_GPIO
    sb a0, 0(t0)
    lbu t5, 0(t0)
    andi t0, t3, 2
    beqz t0, 1f
    xor a1, a1, t5
1:  jal mix
    addi a0, a0, -1
    bnez a0, churn_round
    csrr a2, minstret
churn_end:
    ebreak

mix:
    rori a1, a1, 7
    add a1, a1, t4
    xor a1, a1, t2
    ret

    .balign 4
skip:
    csrr t6, mepc
    addi t6, t6, 4
    csrw mepc, t6
    mret

    .balign 4
    .option norvc
calls:
    ecall
    ebreak

sleeps:
    wfi
    ebreak

// With a timer interrupt enabled and pending.
interrupted:
    nop
    ebreak

jumps_far:
    jr a0

// The load and the store on the path that is not taken are fetched, and must not match.
accesses:
    lla s0, cells
    beq s0, s0, 1f
not_taken:
    ld t0, 8(s0)
    sd t0, 8(s0)
1:  lw t0, 8(s0)
    sw zero, 8(s0)
    sb zero, 13(s0)
loads_byte:
    lb t0, 12(s0)
stores_over:
    sd a0, 8(s0)
    addi s0, s0, 8
swaps:
    amoswap.d t0, s0, (s0)
accesses_end:
    ebreak

patched:
    li a0, 1
    ebreak

    .data
    .balign 8
cells:
    .zero 16
