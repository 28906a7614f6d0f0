// Prints the cycles that some short sequences lose, for comparison with docs/tiny.md.
#include <stdio.h>

// The nops let every bubble of the sequence, and none of another, fall between the two reads.
#define REPORT(name, instructions, sequence)                                                       \
    do {                                                                                           \
        long before, after, word = 1;                                                              \
        __asm__ volatile("mv t0, %[word]; li t1, 0x10010000; lla t2, 1f;"                          \
                         "nop; nop; nop; nop; rdcycle %[before];" sequence                         \
                         "; 1: nop; nop; nop; nop; rdcycle %[after]"                               \
                         : [before] "=&r"(before), [after] "=&r"(after)                            \
                         : [word] "r"(&word)                                                       \
                         : "t0", "t1", "t2", "t3", "memory");                                      \
        printf("%s=%ld\n", name, after - before - 5 - (instructions));                             \
    } while (0)

int main(void) {
    REPORT("use", 2, "add t3, t0, t0; add t3, t3, t3");
    REPORT("load", 1, "ld t3, 0(t0)");
    REPORT("load_use", 2, "ld t3, 0(t0); add t3, t3, t3");
    REPORT("store", 1, "sd t0, 0(t0)");
    REPORT("device", 1, "lbu t3, 0(t1)");
    REPORT("csr_use", 2, "csrr t3, mscratch; add t3, t3, t3");
    REPORT("csr_write", 1, "csrw mscratch, t0");
    REPORT("jal", 1, "j 1f");
    REPORT("jalr", 1, "jr t2");
    REPORT("taken", 1, "bnez t0, 1f");
    REPORT("not_taken", 1, "beqz t0, 1f");
    REPORT("mulw", 1, "mulw t3, t0, t0");
    REPORT("mul", 1, "mul t3, t0, t0");
    REPORT("mulh", 1, "mulh t3, t0, t0");
    REPORT("divw", 1, "divw t3, t0, t0");
    REPORT("rem", 1, "rem t3, t0, t0");
    return 0;
}
