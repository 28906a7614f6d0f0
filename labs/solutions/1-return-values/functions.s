    .text
    .globl larger, wide_product

larger:
    bge a0, a1, 1f
    mv a0, a1
1:  ret

wide_product:
    mulhu t0, a0, a1
    mul a0, a0, a1
    mv a1, t0
    ret
