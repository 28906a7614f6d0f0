    .text
    .globl sum_of_squares, fibonacci

# long sum_of_squares(long a, long b): square(a) + square(b)
sum_of_squares:
    mv t0, a1
    call square
    mv s0, a0
    mv a0, t0
    call square
    add a0, a0, s0
    ret

# long fibonacci(long n): n if n < 2, else fibonacci(n - 1) + fibonacci(n - 2)
fibonacci:
    ret
