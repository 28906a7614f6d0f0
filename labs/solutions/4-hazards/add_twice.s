    .text
    .globl add_twice

    .macro element offset
    ld t0, \offset(a1)
    ld t1, \offset(a0)
    slli t0, t0, 1
    add t1, t1, t0
    sd t1, \offset(a0)
    .endm

add_twice:
    andi t2, a2, 3
    srli a2, a2, 2
    beqz a2, rest
four:
    element 0
    element 8
    element 16
    element 24
    addi a0, a0, 32
    addi a1, a1, 32
    addi a2, a2, -1
    bnez a2, four
rest:
    beqz t2, done
one:
    element 0
    addi a0, a0, 8
    addi a1, a1, 8
    addi t2, t2, -1
    bnez t2, one
done:
    ret
