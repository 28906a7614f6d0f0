    .text
    .globl answer
answer:
    li a0, 42
    ret
