// A little of everything that a setting can speed up or slow down.
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 300 };
static long values[COUNT];

static int compare(const void *a, const void *b) {
    return (int)(*(const long *)a - *(const long *)b);
}

int main(void) {
    for (long i = 0; i < COUNT; i++)
        values[i] = i * i * i % 1009;
    qsort(values, COUNT, sizeof *values, compare);
    printf("%ld\n", values[COUNT / 2]);
}
