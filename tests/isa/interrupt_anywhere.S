// The timer interrupts one routine at random until it has struck each of its instructions. None
// may be lost or run twice, and mepc may never point down a wrong path.
#include "check.inc"

#define MOST_ROUNDS 20000
#define RIVAL_LINE 16384
#define ROUTINE_BYTES 511

// An instruction that has to be struck.
.macro target instruction:vararg
.Ltarget\@:
    \instruction
    .pushsection .rodata
    .2byte .Ltarget\@ - routine
    .popsection
.endm

    .section .rodata
    .balign 2
targets:

    begin
    lla s0, cells
    li s1, RIVAL_LINE
    add s1, s0, s1
    li s2, TANDEM_MTIMECMP
    li s3, 1
    jal routine
    mv s4, a0

    lla a0, handler
    csrw mtvec, a0
    li a0, 1 << 7
    csrw mie, a0
    sd zero, 0(s2)
    li s5, MOST_ROUNDS
    lla s6, targets
next_round:
    csrsi mstatus, MIE
    jal routine
    csrci mstatus, MIE
    expect_same a0, s4
1:  lhu a0, 0(s6)
    lla a1, struck
    add a1, a1, a0
    lbu a1, 0(a1)
    beqz a1, 1f
    addi s6, s6, 2
    lla a0, targets_end
    bne s6, a0, 1b
    pass
1:  addi s5, s5, -1
    bnez s5, next_round
    fail

// Gives in a0 a value that depends on each instruction having run once.
routine:
    mv a7, ra
    li a0, 12345
    li a1, 7
    sd a1, 0(s0)
    sd a1, 0(s1)
    csrw mscratch, a0
    target addi a0, a0, 100
    target c.addi a0, 3
    target slli a0, a0, 3
    target mul a0, a0, a0
    target sltu a2, a1, a0
    target add a0, a0, a2
    target divu a0, a0, a1
    target mulhu a2, a0, a0
    target xor a0, a0, a2
    target csrrw a0, mscratch, a0
    target csrrs a2, mscratch, a1
    target add a0, a0, a2

    // Hits, misses with a dirty victim, and a device.
    target ld a2, 0(s0)
    target add a2, a2, a0
    target sd a2, 0(s0)
    target ld a3, 0(s1)
    target sw a0, 0(s1)
    target ld a2, 0(s0)
    target add a0, a2, a3
    li a3, TANDEM_UART + 7
    target sb a0, 0(a3)
    target lbu a3, 0(a3)
    target add a0, a0, a3

    // A branch that cannot be predicted, with the same sum on each side.
    andi a2, s3, 16
    target beqz a2, 1f
    target addi a0, a0, 5
    target j 2f
    unimp
1:  target addi a0, a0, 5
2:  target bnez a1, 1f
    unimp
1:  target jal leaf
    lla a2, 1f
    target jalr a2, 0(a2)
    unimp
1:  target fence

#ifdef __riscv_atomic
    target amoadd.d a2, a0, (s0)
    target amoxor.w a0, a0, (s1)
1:  target lr.d a3, (s0)
    target add a3, a3, a2
    target sc.d a4, a3, (s0)
    bnez a4, 1b
    ld a3, 0(s0)
    add a0, a0, a3
    lw a3, 0(s1)
    add a0, a0, a3
#endif
#ifdef __riscv_zbb
    target cpop a1, a1
    target sh2add a0, a1, a0
    target rev8 a0, a0
#endif
    jr a7

leaf:
    target addi a0, a0, 9
    target ret

// Notes where it struck, and sets the next deadline up to 63 ticks ahead.
    .balign 4
handler:
    csrr t0, mcause
    expect t0, (1 << 63) | 7
    csrr t0, mepc
    lla t1, routine
    sub t0, t0, t1
    li t1, ROUTINE_BYTES
    bgeu t0, t1, 1f
    lla t2, struck
    add t2, t2, t0
    sb t1, 0(t2)
1:  li t0, 6364136223846793005
    mul s3, s3, t0
    addi s3, s3, 1
    srli t0, s3, 58
    csrr t1, time
    add t0, t0, t1
    sd t0, 0(s2)
    mret

    .section .rodata
targets_end:

    .bss
    .balign 8
cells:
    .skip RIVAL_LINE + 8
struck:
    .skip ROUTINE_BYTES
