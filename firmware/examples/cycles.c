// Measures a piece of code: the same loop, with a branch that is easy and then hard to predict.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <tandem/csr.h>

enum { COUNT = 2000 };

static unsigned char flags[COUNT];
static volatile int taken;

static void measure(const char *name) {
    uint64_t cycles = tandem_csr_read(cycle), instructions = tandem_csr_read(instret);
    for (int i = 0; i < COUNT; i++)
        if (flags[i]) taken++;
    cycles = tandem_csr_read(cycle) - cycles;
    instructions = tandem_csr_read(instret) - instructions;
    printf("%-8s %6" PRIu64 " instructions in %6" PRIu64 " cycles\n", name, instructions, cycles);
}

int main(void) {
    for (int i = 0; i < COUNT; i++)
        flags[i] = i < COUNT / 2;
    measure("sorted");
    for (int i = 0; i < COUNT; i++)
        flags[i] = rand() >> 8 & 1;
    measure("random");
    return 0;
}
