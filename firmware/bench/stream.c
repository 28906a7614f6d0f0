// Memory-bound: little arithmetic over 72 KiB, by rows and then by columns.
#include "bench.h"
#include <string.h>

enum { ROWS = 48, COLUMNS = 64, WORDS = ROWS * COLUMNS, PASSES = 8 };

int main(void) {
    uint64_t *a = allocate(sizeof(uint64_t[3][WORDS])), *b = a + WORDS, *c = b + WORDS;
    for (int i = 0; i < WORDS; i++)
        a[i] = next_random();
    for (int pass = 0; pass < PASSES; pass++) {
        memcpy(b, a, WORDS * sizeof *a);
        for (int row = 0; row < ROWS; row++)
            for (int column = 0; column < COLUMNS; column++)
                c[column * ROWS + row] = b[row * COLUMNS + column];
        for (int i = 0; i < WORDS; i++)
            a[i] = b[i] + 2 * c[i];
    }
    uint64_t checksum = 0;
    for (int i = 0; i < WORDS; i++)
        checksum = mix(checksum, a[i]);
    free(a);
    return report("stream", checksum, 0x794ad46fabd3aef3U);
}
