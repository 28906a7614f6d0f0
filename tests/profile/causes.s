# Each of these functions, which are only local labels, loses cycles in one way on one line.
    .globl main
main:
    addi sp, sp, -16
    sd ra, 8(sp)
    sd s0, 0(sp)
    li s0, 1000
    li a1, 1
1:  call waits
    call guesses
    addi s0, s0, -1
    bnez s0, 1b
    ld ra, 8(sp)
    ld s0, 0(sp)
    addi sp, sp, 16
    li a0, 0
    ret

waits:
    ld t0, 0(sp)
    slli t0, t0, 1 # waiting
    ret

guesses:
    li t0, 1103515245
    mulw a1, a1, t0
    addiw a1, a1, 1234
    bltz a1, 1f # guessing
    nop
1:  ret
