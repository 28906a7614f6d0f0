// Tests one instruction on every pair of corner values, and at every distance from the instructions
// that feed it and use it.
#include "check.inc"
#include "meaning.inc"

#define CORNERS 0, 1, -1, 2, -7, 31, 32, 63, 0x80, 0x8000, 0x7fffffff, 0x80000000, 0xffffffff, \
    0x100000000, -0x80000000, 0x7fffffffffffffff, 0x8000000000000000, 0xfedc00987654a321
#define IMMEDIATES 0, 1, -1, 0x555, -0x556, 2047, -2048
#define SHIFTS_32 0, 1, 7, 8, 16, 21, 31
#define SHIFTS_64 0, 1, 8, 21, 31, 32, 42, 63

// From 0 to this many instructions lie between a result and its use: past the register file.
#define DISTANCES 0, 1, 2, 3, 4, 5
#define SAMPLE_A 0x8f1e2d3c9b5a69f8
#define SAMPLE_B 0x0000000300000025

    .section .rodata
    .balign 8
corners:
    .dword CORNERS
corners_end:

// Runs the code up to `end_corners` with each corner in a0. s2 walks the expected values, which
// the code adds to .rodata.
.macro each_corner
    .section .rodata
.Lexpected\@:
    .text
    lla s2, .Lexpected\@
    lla s0, corners
    lla s3, corners_end
81: ld a0, 0(s0)
.endm

.macro end_corners
    addi s0, s0, 8
    bne s0, s3, 81b
.endm

// The same for each pair of corners, in a0 and a1.
.macro each_pair
    each_corner
    lla s1, corners
82: ld a1, 0(s1)
.endm

.macro end_pairs
    addi s1, s1, 8
    bne s1, s3, 82b
    end_corners
.endm

.macro expect_next actual
    ld t6, 0(s2)
    addi s2, s2, 8
    expect_same \actual, t6
.endm

// Adds to .rodata what the operation gives for each corner with each second operand.
.macro tabulate meaning, seconds:vararg
    .section .rodata
    .irp first, CORNERS
    .irp second, \seconds
    A = \first
    B = \second
    meaning_\meaning
    .dword R
    .endr
    .endr
    .text
.endm

.macro predict meaning, first, second
    A = \first
    B = \second
    meaning_\meaning
.endm

// The first operand comes from an add and then from a load, and the result goes to an add.
.macro at_each_distance op, operands:vararg
    li s0, SAMPLE_A
    li s1, SAMPLE_B
    li s2, R
    sd s0, -8(sp)
    thrice
    .irp distance, DISTANCES
    li a0, 0
    mv a1, s1
    mv a0, s0
    gap \distance
    \op a2, \operands
    gap \distance
    sub a2, a2, s2
    li a0, 0
    ld a0, -8(sp)
    gap \distance
    \op a0, \operands
    add a0, a0, a2
    expect_same a0, s2
    .endr
    end_thrice
    \op zero, \operands
    or a0, zero, zero
    expect a0, 0
.endm

.macro binary op
    each_pair
    \op a2, a0, a1
    expect_next a2
    end_pairs
    tabulate \op, CORNERS

    predict \op, SAMPLE_A, SAMPLE_B
    at_each_distance \op, a0, a1
    predict \op, SAMPLE_B, SAMPLE_A
    at_each_distance \op, a1, a0

    \op a0, zero, s1
    \op a1, s0, zero
    \op s0, s0, s0
    predict \op, 0, SAMPLE_B
    expect a0, R
    predict \op, SAMPLE_A, 0
    expect a1, R
    predict \op, SAMPLE_A, SAMPLE_A
    expect s0, R
.endm

.macro immediate op, meaning, immediates:vararg
    each_corner
    .irp value, \immediates
    \op a2, a0, \value
    expect_next a2
    .endr
    end_corners
    tabulate \meaning, \immediates
    predict \meaning, SAMPLE_A, 5
    at_each_distance \op, a0, 5
.endm

.macro unary op
    each_corner
    \op a2, a0
    expect_next a2
    end_corners
    tabulate \op, 0
    predict \op, SAMPLE_A, 0
    at_each_distance \op, a0
.endm
