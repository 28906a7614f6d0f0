    .text
    .globl sum_below, sum_few_below

# long sum_below(const int8_t *x, long n, long limit): the sum of the x[i] that are below limit
# sum_few_below is the same, for data of which few are. So far they share their code.
sum_below:
sum_few_below:
    li t0, 0
    beqz a1, done
loop:
    lb t1, 0(a0)
    addi a0, a0, 1
    addi a1, a1, -1
    bge t1, a2, skip
    add t0, t0, t1
skip:
    bnez a1, loop
done:
    mv a0, t0
    ret
