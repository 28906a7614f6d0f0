# Each console call once, in the manner of a RARS program: no main, and no exit at the end.
    .data
prompt: .string "sum: "
line:   .space 6
odd:    .word -2

    .macro service number
    li a7, \number
    ecall
    .endm
    .macro show number, value
    li a0, \value
    service \number
    li a0, '\n'
    service 11
    .endm

    .text
    service 5
    add s3, s3, a0
    service 5
    add t1, t1, a0
    la a0, prompt
    service 4
    add a0, s3, t1
    lw t2, odd
    add a0, a0, t2
    service 1
    show 11, '!'
    la a0, line
    li a1, 6
    service 8
    service 4
    service 12
    service 11
    service 12
    service 12
    service 1
    show 11, '.'
    show 1, -9223372036854775808
    show 34, -2
    show 34, 0x123456789
    show 35, 5
    show 36, -1

    li a0, 3
    service 9
    mv s0, a0
    li a0, 8
    service 9
    sub a0, a0, s0
    service 1
    j exit
    ebreak
exit:
