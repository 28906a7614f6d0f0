    .option norvc
    .option norelax
    .text
    .globl main
main:
1:  auipc a0, %pcrel_hi(message)
    addi a0, a0, %pcrel_lo(1b)
    jal zero, show

    .org 0x1810
message:
    .string "Hello"

    .org 0x1a2c
show:
    li a7, 4 # print the string at a0
    ecall
    li a7, 10 # exit
    ecall
