    .text
    .globl larger, wide_product

# long larger(long a, long b)
larger:
    ret

# unsigned __int128 wide_product(unsigned long a, unsigned long b)
wide_product:
    ret
