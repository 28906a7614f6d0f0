    .text
    .globl add_twice

# void add_twice(long *y, const long *x, long n): y[i] += 2 * x[i] for each i below n
add_twice:
    beqz a2, done
loop:
    ld t0, 0(a1)
    slli t0, t0, 1
    ld t1, 0(a0)
    add t1, t1, t0
    sd t1, 0(a0)
    addi a0, a0, 8
    addi a1, a1, 8
    addi a2, a2, -1
    bnez a2, loop
done:
    ret
