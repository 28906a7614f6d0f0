// One breach of the calling convention for each -DCASE, in a function that main reaches through
// `middle`. With no case, all is lawful.
#include <tandem/platform.h>

.macro enter
    addi sp, sp, -16
    sd ra, 8(sp)
.endm
.macro leave
    ld ra, 8(sp)
    addi sp, sp, 16
.endm

    .text
    .globl main, middle, culprit, helper
main:
    enter
    call middle
    leave
    li a0, 0
    ret

middle:
#if defined TAIL_CALL
    tail culprit
#else
    enter
#if defined INDIRECT_CALL
    la a5, culprit
    jalr a5
#else
    call culprit
#endif
    leave
    ret
#endif

helper:
    li t0, 77
    li a4, 78
#ifdef __riscv_flen
    .irp register, ft0, fa0, fa2
    fcvt.d.l \register, a4
    .endr
#endif
    ret

culprit:
#if defined REGISTER
    addi REGISTER, REGISTER, -16 # the culprit's line
#elif defined CODE
    CODE
#elif defined TAIL_CALL || defined INDIRECT_CALL
    li s3, 5
#elif defined TWO_REGISTERS
    addi s1, s1, 1
    addi s2, s2, 1
#elif defined FRAME_POINTER
    mv t1, s0
    addi s0, sp, -32
    mv sp, s0
    mv s0, t1
#elif defined UNSAVED_RA
    call helper
#elif defined WRONG_SLOT
    enter
    sd zero, 0(sp)
    ld ra, 0(sp)
    addi sp, sp, 16
#elif defined POP_WITHOUT_PUSH
    leave
#elif defined MISALIGNED
    addi sp, sp, -8
    sd ra, 0(sp)
    call helper
    ld ra, 0(sp)
    addi sp, sp, 8
#elif defined USE
    enter
    mv t0, sp
    li t1, 2
    call helper
    USE
    leave
#elif defined BELOW_SP
    sd s1, -8(sp)
    ld s1, -8(sp)
#elif defined BELOW_SP_BY_POINTER
    addi t0, sp, -64
    sd s1, 0(t0)
    ld s1, 0(t0)
#elif defined ENDLESS
    enter
    call culprit
#elif defined SMALL_STACK
    la sp, thread_stack + 256
1:  enter
    call 1b
#elif defined HANDLER
    la t0, handler
    csrrw t2, mtvec, t0
    li t0, 1 << 3
    csrs mie, t0
    csrs mstatus, t0
    li t0, TANDEM_MSIP
    li t1, 1
    sw t1, 0(t0)
1:  lw t1, 0(t0)
    bnez t1, 1b
    csrw mtvec, t2
#endif
    ret

#ifdef HANDLER
    .balign 4
handler:
    csrw mscratch, t3
    li t3, TANDEM_MSIP
    sw zero, 0(t3)
    csrr t3, mscratch
    HANDLER
    mret
#endif

    .bss
    .balign 16
    .type thread_stack, @object
    .size thread_stack, 256
thread_stack:
    .zero 256
