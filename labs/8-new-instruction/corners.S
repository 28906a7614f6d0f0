// Tries the new instruction, and exits with the number of the first case that is wrong.
    .macro try number, a, b, expected
    li a0, \number
    li t3, \expected
    li t1, \a
    li t2, \b
    .insn r CUSTOM_0, 4, 0, t0, t1, t2
    bne t0, t3, 1f
    .endm

    .globl main
main:
    try 1, 0b1100, 0b1010, 2
    try 2, 77, 77, 0
    try 3, 0, -1, 64
    try 4, 1 << 63, 1 << 32, 2

    // xor is still xor.
    li a0, 5
    xor t0, t1, zero
    bne t0, t1, 1f
    li a0, 0
1:  ret
