long distance(unsigned long a, unsigned long b) {
    long count;
    __asm__(".insn r CUSTOM_0, 4, 0, %0, %1, %2" : "=r"(count) : "r"(a), "r"(b));
    return count;
}
