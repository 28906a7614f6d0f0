// Calls the function that the first argument names, on each pair of the numbers after it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int answer(void);
long larger(long a, long b);
unsigned __int128 wide_product(unsigned long a, unsigned long b);

int main(int argc, char **argv) {
    if (argc < 2) printf("%d\n", answer());
    for (int i = 2; i + 1 < argc; i += 2) {
        unsigned long a = strtoul(argv[i], NULL, 0), b = strtoul(argv[i + 1], NULL, 0);
        if (!strcmp(argv[1], "larger")) {
            printf("%ld\n", larger((long)a, (long)b));
        } else {
            unsigned __int128 product = wide_product(a, b);
            printf("%016lx %016lx\n", (unsigned long)(product >> 64), (unsigned long)product);
        }
    }
    return 0;
}
