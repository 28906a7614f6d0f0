// Transposes a matrix to and fro, and counts what that costs. With an argument it prints only the
// checksum.
#include "transpose.h"

#include <stdio.h>
#include <tandem/csr.h>

enum { ROUNDS = 5, DATA_MISS_EVENT = 2 };

// Aligned to the largest cache of the handout, so that the sets do not depend on the code's size.
static _Alignas(1 << 18) long matrices[2][SIDE][SIDE];

int main(int argc, char **argv) {
    (void)argv;
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            matrices[0][i][j] = i * SIDE + j;

    tandem_csr_write(mhpmevent3, DATA_MISS_EVENT);
    unsigned long cycles = tandem_csr_read(cycle), misses = tandem_csr_read(hpmcounter3);
    for (int round = 0; round < ROUNDS; round++)
        transpose(matrices[1 - round % 2], matrices[round % 2]);
    cycles = tandem_csr_read(cycle) - cycles;
    misses = tandem_csr_read(hpmcounter3) - misses;

    unsigned long sum = 0;
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            sum = sum * 31 + (unsigned long)matrices[1][i][j];
    printf("checksum %lx\n", sum);
    const double elements = ROUNDS * SIDE * SIDE;
    if (argc < 2)
        printf("%.2f misses an element\n%.1f cycles an element\n", (double)misses / elements,
               (double)cycles / elements);
    return 0;
}
