// Division, with quotients of every length: Euclid's algorithm, trial division and change of base.
#include "bench.h"

enum { ROUNDS = 250 };

static uint64_t greatest_common_divisor(uint64_t a, uint64_t b) {
    while (b) {
        uint64_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

static uint32_t least_factor(uint32_t n) {
    for (uint32_t factor = 3; factor * factor <= n; factor += 2)
        if (n % factor == 0) return factor;
    return n;
}

static int64_t digit_sum(int64_t n, int64_t base) {
    int64_t sum = 0;
    for (; n; n /= base)
        sum += n % base;
    return sum;
}

int main(void) {
    uint64_t checksum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t a = next_random(), b = next_random();
        checksum = mix(checksum, greatest_common_divisor(a * b, b * b + a));
        checksum = mix(checksum, least_factor(a >> 14 | 1));
        checksum = mix(checksum, (uint64_t)digit_sum((int64_t)(a * b), 3 + round));
    }
    return report("divide", checksum, 0x7b4d1cbcab0b7246U);
}
