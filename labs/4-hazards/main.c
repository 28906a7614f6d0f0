// Times add_twice. With an argument, it prints only the checksum: `long` for the same work, and
// `short` for every length from 0 to 9.
#include <stdio.h>
#include <string.h>
#include <tandem/csr.h>

enum { LENGTH = 800, ROUNDS = 50, SPARE = 8 };

void add_twice(long *y, const long *x, long n);

static long x[LENGTH + SPARE], y[LENGTH + SPARE];

int main(int argc, char **argv) {
    for (long i = 0; i < LENGTH + SPARE; i++)
        x[i] = i * i + 1;

    unsigned long start = tandem_csr_read(cycle);
    if (argc > 1 && !strcmp(argv[1], "short"))
        for (long n = 0; n < 10; n++)
            add_twice(y, x, n);
    else
        for (int round = 0; round < ROUNDS; round++)
            add_twice(y, x, LENGTH);
    unsigned long cycles = tandem_csr_read(cycle) - start;

    unsigned long sum = 0;
    for (int i = 0; i < LENGTH + SPARE; i++)
        sum = sum * 31 + (unsigned long)y[i];
    printf("checksum %lx\n", sum);
    if (argc < 2) printf("%.1f cycles an element\n", (double)cycles / (LENGTH * ROUNDS));
    return 0;
}
