// The assembly side of each call. It deals in words: a0 to a7, and then the stack from sp up.

#define STACK_WORDS 6

// Called as any function. It shows its words to inspect_words, which leaves the result in the first
// two, and it returns with nonsense in every register that it may change.
    .text
    .globl assembly_callee
    .type assembly_callee, @function
assembly_callee:
    addi sp, sp, -80
    sd ra, 8(sp)
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    sd a\n, 16 + 8 * \n(sp)
    .endr
    addi a0, sp, 16
    call inspect_words
    .irp register, t0, t1, t2, t3, t4, t5, t6, a2, a3, a4, a5, a6, a7
    li \register, -0x5a5
    .endr
    ld a0, 16(sp)
    ld a1, 24(sp)
    ld ra, 8(sp)
    addi sp, sp, 80
    ret
    .size assembly_callee, . - assembly_callee

#define SAVED_REGISTERS 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
#define SAVED (8 * STACK_WORDS)
#define RETURN_ADDRESS (SAVED + 96)
#define WORDS (RETURN_ADDRESS + 8)
#define FRAME (WORDS + 8)

// long assembly_caller(uint64_t words[], any_function *function) makes the call and leaves a0 and a1
// in the first two words. It gives 0 if s0 to s11 were preserved.
    .globl assembly_caller
    .type assembly_caller, @function
assembly_caller:
    addi sp, sp, -FRAME
    sd ra, RETURN_ADDRESS(sp)
    sd a0, WORDS(sp)
    .irp n, SAVED_REGISTERS
    sd s\n, SAVED + 8 * \n(sp)
    li s\n, 100 + \n
    .endr
    mv t1, a0
    mv t2, a1
    .irp n, 0, 1, 2, 3, 4, 5
    ld t0, 64 + 8 * \n(t1)
    sd t0, 8 * \n(sp)
    .endr
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    ld a\n, 8 * \n(t1)
    .endr
    jalr t2
    ld t1, WORDS(sp)
    sd a0, 0(t1)
    sd a1, 8(t1)
    li a0, 0
    .irp n, SAVED_REGISTERS
    xori s\n, s\n, 100 + \n
    or a0, a0, s\n
    ld s\n, SAVED + 8 * \n(sp)
    .endr
    ld ra, RETURN_ADDRESS(sp)
    addi sp, sp, FRAME
    ret
    .size assembly_caller, . - assembly_caller
