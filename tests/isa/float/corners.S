// Cases that are too narrow for random programs to find.
#include "float.inc"

.macro gives result, flags, instruction, a, b=0, c=0
    set_f f1, \a
    set_f f2, \b
    set_f f3, \c
    \instruction
    expect_f f0, \result
    expect_flags \flags
.endm

.macro bad_rounding_and_reader
    .4byte 0x0210d053 // fadd.d f0, f1, f1, with mode 5
    fadd.d f2, f0, f0
.endm

    begin_float
    fsflags zero

    // An infinity that is not boxed is a quiet NaN, so times zero it is not invalid.
    gives SINGLE_NAN, 0, "fmul.s f0, f1, f2", 0x7f800000, BOX

    // Infinity times a NaN is no infinity that could cancel another.
    gives NAN, 0, "fmadd.d f0, f1, f2, f3", INFINITY, NAN, SIGN|INFINITY

    // As a number, infinity would be 2^1024, and half of it would cancel the addend.
    gives SIGN|INFINITY, 0, "fmadd.d f0, f1, f2, f3", SIGN|INFINITY, 0x3fe0000000000000, 0x7fe0000000000000

    // With an unbounded exponent this tie would round up to the least normal number, so it is not tiny.
    gives BOX|0x00800000, NX, "fcvt.s.d f0, f1, rne", 0x380ffffff0000000

    gives INFINITY, OF|NX, "fdiv.d f0, f1, f2", LARGEST, 1

    // Each subnormal power of two, as the difference of two neighbours and as a divisor.
    li s1, 1
    li s2, 1 << 52
    mv s3, s2
1:  addi a0, s3, 1
    fmv.d.x f1, a0
    fmv.d.x f2, s3
    fsub.d f0, f1, f2
    fmv.x.d a0, f0
    expect_same a0, s1
    fdiv.d f0, f0, f0
    expect_f f0, ONE
    add s3, s3, s2
    slli s1, s1, 1
    bne s1, s2, 1b
    expect_flags 0

    illegal 0xf2200053 // fmv.d.x with an rs2
    illegal 0xf2001053 // or with a funct3

    // An illegal instruction keeps no register busy.
    thrice
    traps ILLEGAL, bad_rounding_and_reader
    end_thrice
    pass
