    .text
    .globl sum_below, sum_few_below

sum_below:
    li t0, 0
    beqz a1, done
    add a1, a0, a1
loop:
    lb t1, 0(a0)
    addi a0, a0, 1
    slt t2, t1, a2
    neg t2, t2
    and t1, t1, t2
    add t0, t0, t1
    bne a0, a1, loop
done:
    mv a0, t0
    ret

sum_few_below:
    li t0, 0
    beqz a1, done
1:  lb t1, 0(a0)
    addi a0, a0, 1
    addi a1, a1, -1
    blt t1, a2, 2f
    bnez a1, 1b
    j done
2:  add t0, t0, t1
    bnez a1, 1b
    j done
