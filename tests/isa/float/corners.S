// Floating-point cases that are too narrow for random operands to find.
#include "../check.inc"
    .option arch, +d

#define INEXACT 1
#define BOX 0xffffffff00000000
#define SINGLE_NAN (BOX|0x7fc00000)
#define NAN 0x7ff8000000000000
#define INFINITY 0x7ff0000000000000
#define MINUS (1<<63)

.macro gives result, flags, instruction, a, b=0, c=0
    li a0, \a
    li a1, \b
    li a2, \c
    fmv.d.x f1, a0
    fmv.d.x f2, a1
    fmv.d.x f3, a2
    csrw fflags, zero
    \instruction
    fmv.x.d a0, f0
    expect a0, \result
    expect_csr fflags, \flags
.endm

    begin
    li a0, FS
    csrs mstatus, a0

    // An infinity that is not boxed is a quiet NaN, so times zero it is not invalid.
    gives SINGLE_NAN, 0, "fmul.s f0, f1, f2", 0x7f800000, BOX

    // Infinity times a NaN is no infinity that could cancel another.
    gives NAN, 0, "fmadd.d f0, f1, f2, f3", INFINITY, NAN, MINUS|INFINITY

    // As a number, infinity would be 2^1024, and half of it would cancel the addend.
    gives MINUS|INFINITY, 0, "fmadd.d f0, f1, f2, f3", MINUS|INFINITY, 0x3fe0000000000000, 0x7fe0000000000000

    // With an unbounded exponent this tie would round up to the least normal number, so it is not tiny.
    gives BOX|0x00800000, INEXACT, "fcvt.s.d f0, f1, rne", 0x380ffffff0000000
    pass
