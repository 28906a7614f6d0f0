# long square(long x). It changes every register that the convention lets it change.
    .text
    .globl square
square:
    mul a0, a0, a0
    .irp register, t0,t1,t2,t3,t4,t5,t6,a1,a2,a3,a4,a5,a6,a7
    addi \register, \register, 1000
    .endr
    ret
