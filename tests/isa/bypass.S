// Every kind of producer feeds every kind of consumer, at every distance.
#include "check.inc"

// A producer puts the value of s0 in a0. That value is the address of a cell that holds its own
// address, followed by a return, so it serves as data, as an address and as a jump target.
#define KIND(name, ...) .macro name; __VA_ARGS__; .endm

KIND(by_add, addi a0, s0, 0)
KIND(by_shift, srli a0, s1, 1)
KIND(by_load, ld a0, 0(s0))
KIND(by_narrow_load, lwu a0, 0(s0))
KIND(by_add_after_load, ld a1, 0(s0); or a0, a1, zero)
KIND(by_multiply, mul a0, s0, s2)
KIND(by_divide, divu a0, s0, s2)
KIND(by_csr, csrr a0, mscratch)
KIND(by_add_over_load, ld a0, 16(s0); addi a0, s0, 0)
KIND(by_add_over_multiply, mul a0, s1, s1; addi a0, s0, 0)
KIND(by_load_over_add, addi a0, s1, 0; ld a0, 0(s0))
KIND(by_add_before_skipped_write, addi a0, s0, 0; bnez s2, 1f; li a0, 0; 1:)
KIND(by_atomic, amoor.d a0, zero, (s0))
KIND(by_scaled_add, sh1add a0, zero, s0)
KIND(by_select, maxu a0, s0, s2)

// A consumer leaves that value in a2 only if it saw it in a0.
KIND(to_add, add a2, a0, zero)
KIND(to_second_operand, xor a2, zero, a0)
KIND(to_shift, sll a2, a0, zero)
KIND(to_compare, sltu a2, s3, a0; mul a2, a2, s0)
KIND(to_multiply, mul a2, s2, a0)
KIND(to_divide, divu a2, a0, s2)
KIND(to_load, ld a2, 0(a0))
KIND(to_store_data, sd a0, 24(s0); ld a2, 24(s0); sd zero, 24(s0))
KIND(to_store_address, sd s0, 24(a0); ld a2, 24(s0); sd zero, 24(s0))
KIND(to_branch, bne a0, s0, 1f; mv a2, s0; 1:)
KIND(to_jump, jalr ra, 8(a0); mv a2, s0)
KIND(to_csr, csrw mtval, a0; csrr a2, mtval)
KIND(to_atomic_address, amoor.d a2, zero, (a0))
KIND(to_atomic_data, amoswap.d zero, a0, (s0); ld a2, 0(s0))

#ifdef __riscv_atomic
#define ATOMIC(...) , __VA_ARGS__
#else
#define ATOMIC(...)
#endif
#ifdef __riscv_zbb
#define BITMANIP(...) , __VA_ARGS__
#else
#define BITMANIP(...)
#endif

#define PRODUCERS by_add, by_shift, by_load, by_narrow_load, by_add_after_load, by_multiply, \
    by_divide, by_csr, by_add_over_load, by_add_over_multiply, by_load_over_add, \
    by_add_before_skipped_write ATOMIC(by_atomic) BITMANIP(by_scaled_add, by_select)
#define CONSUMERS to_add, to_second_operand, to_shift, to_compare, to_multiply, to_divide, \
    to_load, to_store_data, to_store_address, to_branch, to_jump, to_csr \
    ATOMIC(to_atomic_address, to_atomic_data)

    begin
    lla s0, cell
    slli s1, s0, 1
    li s2, 1
    addi s3, s0, -1
    csrw mscratch, s0

    .irp producer, PRODUCERS
    .irp consumer, CONSUMERS
    thrice
    .irp distance, 0, 1, 2, 3, 4, 5
    li a0, 0
    li a2, 0
    \producer
    gap \distance
    \consumer
    expect_same a2, s0
    .endr
    end_thrice
    .endr
    .endr

    // A link value is ready at the jump's target, and nothing is bypassed from a write to x0.
    thrice
    .irp distance, 0, 1, 2, 3, 4, 5
    jal a0, 1f
1:  gap \distance
    mv a2, a0
    expect_address a2, 1b
    ld zero, 0(s0)
    mul zero, s0, s0
    addi zero, s0, 1
    gap \distance
    add a2, zero, zero
    sub a2, a2, s0
    add a2, a2, s0
    snez a2, a2
    addi a2, a2, 1
    expect_same a2, s2
    .endr
    end_thrice

    // Each register keeps a value of its own.
    .irp n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
    li x\n, -\n
    .endr
    .irp n, 31,30,29,28,27,26,25,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1
    addi x\n, x\n, \n
    expect_same x\n, zero
    .endr
    pass

    .data
    .balign 8
cell:
    .dword cell
    ret
    .balign 8
    .dword -1, 0
