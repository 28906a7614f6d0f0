// Times the sums on four kinds of data. Given the name of one kind, it prints only that sum.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <tandem/csr.h>

enum { LENGTH = 8000, ROUNDS = 10, LIMIT = 10 };
enum kind { SORTED, ALTERNATING, RANDOM, FEW, KINDS };

static const char *const names[KINDS] = {"sorted", "alternating", "random", "few"};
static int8_t x[LENGTH];

typedef long summer(const int8_t *x, long n, long limit);
summer sum_below, sum_few_below;

static void fill(enum kind kind) {
    unsigned long state = 0x9e3779b97f4a7c15;
    for (long i = 0; i < LENGTH; i++) {
        state ^= state << 13, state ^= state >> 7, state ^= state << 17;
        const bool is_below[KINDS] = {i < LENGTH / 2, i % 2, state % 2, state % 16 == 0};
        x[i] = (int8_t)(LIMIT + i % 16 - (is_below[kind] ? 16 : 0));
    }
}

int main(int argc, char **argv) {
    for (enum kind kind = 0; kind < KINDS; kind++) {
        if (argc > 1 && strcmp(argv[1], names[kind]) != 0) continue;
        fill(kind);
        summer *function = kind == FEW ? sum_few_below : sum_below;
        long sum = 0;
        for (long n = 0; n < 40; n++)
            sum += function(x, n, LIMIT);
        unsigned long start = tandem_csr_read(cycle);
        for (int round = 0; round < ROUNDS; round++)
            sum += function(x, LENGTH, LIMIT);
        double cycles = (double)(tandem_csr_read(cycle) - start) / (LENGTH * ROUNDS);
        if (argc > 1)
            printf("%ld\n", sum);
        else
            printf("%-12s %4.1f cycles an element\n", names[kind], cycles);
    }
    return 0;
}
