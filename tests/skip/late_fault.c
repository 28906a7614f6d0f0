// Meets the faulty ALU of tests/lockstep/plant.sh after some twenty million instructions.
#include <stdint.h>

#ifndef ROUNDS
#define ROUNDS 2500000
#endif

static volatile uint64_t operand = 0x5eed0bad00000000;

uint64_t at_last(void) {
    return operand + 64;
}

int main(void) {
    for (volatile int i = 0; i < ROUNDS; i++)
        continue;
    return at_last() != 0x5eed0bad00000040;
}
