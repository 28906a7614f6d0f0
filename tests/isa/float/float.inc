// What the tests of F and D share. t4 belongs to these macros.
#include "../check.inc"

    .equ NX, 1
    .equ UF, 2
    .equ OF, 4
    .equ DZ, 8
    .equ NV, 16

    .equ BOX, 0xffffffff00000000
    .equ SIGN, 1 << 63
    .equ ONE, 0x3ff0000000000000
    .equ TWO, 0x4000000000000000
    .equ THREE, 0x4008000000000000
    .equ LARGEST, 0x7fefffffffffffff
    .equ INFINITY, 0x7ff0000000000000
    .equ NAN, 0x7ff8000000000000
    .equ SINGLE_ONE, BOX | 0x3f800000
    .equ SINGLE_NAN, BOX | 0x7fc00000

// The build for QEMU has a runtime that knows of no FPU.
.macro begin_float
    .option arch, +f, +d
    begin
    li a0, FS
    csrs mstatus, a0
.endm

.macro set_f register, bits
    li t4, \bits
    fmv.d.x \register, t4
.endm

.macro expect_f register, bits
    fmv.x.d t4, \register
    expect t4, \bits
.endm

// Clears them too.
.macro expect_flags flags
    fsflags t4, zero
    expect t4, \flags
.endm
