// Finds, among many random words, the one that is nearest to a given one.
#include <stdio.h>

long distance(unsigned long a, unsigned long b);

int main(void) {
    unsigned long word = 1;
    long least = 64, nearest = 0;
    for (long i = 0; i < 2000; i++) {
        word ^= word << 13, word ^= word >> 7, word ^= word << 17;
        long apart = distance(word, 0x0123456789abcdef);
        if (apart < least) least = apart, nearest = i;
    }
    printf("word %ld differs in %ld bits\n", nearest, least);
    return 0;
}
