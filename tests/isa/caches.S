// Lines that fight for one set, whatever the size and the ways of the caches, and a sweep that is
// larger than they are.
#include "check.inc"

#define STRIDE 16384
#define RIVALS 5
#define SWEPT_BYTES 40960

.macro each_rival operation
    .irp rival, s0, s1, s2, s3, s4
    \operation \rival
    .endr
.endm

.macro store_own_address rival
    sd \rival, 0(\rival)
    sb s5, 9(\rival)
.endm

.macro check_own_address rival
    ld a0, 0(\rival)
    lbu a1, 9(\rival)
    expect_same a0, \rival
    expect_same a1, s5
.endm

.macro step rival
    addi \rival, \rival, 8
.endm

    begin
    lla s0, area
    li a0, STRIDE
    add s1, s0, a0
    add s2, s1, a0
    add s3, s2, a0
    add s4, s3, a0

    // Dirty evictions, from each word of a line.
    li s5, 16
1:  each_rival store_own_address
    each_rival check_own_address
    each_rival step
    addi s5, s5, -1
    bnez s5, 1b

    // A store in flight while its line is evicted, and never forwarded to its rival.
    thrice
    .irp distance, 0, 1, 2, 3, 4
    addi s5, s5, 1
    sd zero, 0(s1)
    ld a0, 0(s0)
    sd s5, 0(s0)
    gap \distance
    ld a1, 0(s1)
    ld a2, 0(s0)
    expect a1, 0
    expect_same a2, s5
    .endr
    end_thrice

    // A load that misses and overwrites its own base, and an increment that must not run twice.
    sd s1, 0(s0)
    sd s2, 0(s1)
    sd s0, 0(s2)
    mv a0, s0
    li a1, 0
    .rept 6
    ld a0, 0(a0)
    addi a1, a1, 1
    .endr
    expect_same a0, s0
    expect a1, 6

    // Each address bit tells lines apart.
    lla s0, area
    li s1, SWEPT_BYTES
    add s1, s0, s1
    mv a0, s0
1:  sd a0, 0(a0)
    addi a0, a0, 16
    bne a0, s1, 1b
1:  addi a0, a0, -16
    ld a1, 0(a0)
    expect_same a1, a0
    bne a0, s0, 1b

    // Code in rival lines, written through the data cache.
    li s1, STRIDE
    lw a1, add_one
    lw a2, add_one + 4
    li a3, RIVALS
1:  sw a1, 0(a0)
    sw a2, 4(a0)
    li t0, 1 << 20
    add a1, a1, t0
    add a0, a0, s1
    addi a3, a3, -1
    bnez a3, 1b
    fence.i
    thrice
    li a0, 0
    mv a1, s0
    .rept RIVALS
    jalr a1
    add a1, a1, s1
    .endr
    expect a0, RIVALS * (RIVALS + 1) / 2
    end_thrice
    pass

    .balign 4
    .option norvc
add_one:
    addi a0, a0, 1
    ret

    .section .noinit, "aw", @nobits
    .balign 64
area:
    .skip STRIDE * (RIVALS - 1) + 256
