// clz, ctz and cpop.
#include "operations.inc"

    begin
    .irp op, clz, clzw, ctz, ctzw, cpop, cpopw
    unary \op
    .endr

    // Every possible count.
    li s0, 0
    li s1, -1
1:  srl a0, s1, s0
    clz a0, a0
    expect_same a0, s0
    sll a0, s1, s0
    ctz a1, a0
    expect_same a1, s0
    not a0, a0
    cpop a0, a0
    expect_same a0, s0
    addi s0, s0, 1
    li a0, 64
    bne s0, a0, 1b
    pass
