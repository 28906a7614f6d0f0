// The C library: much code, little of it hot.
#include "bench.h"
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <string.h>

enum { WORDS = 150, WORD_BYTES = 24 };

int main(void) {
    char(*words)[WORD_BYTES] = allocate(sizeof(char[WORDS][WORD_BYTES]));
    for (int i = 0; i < WORDS; i++) {
        uint32_t number = next_random();
        snprintf(words[i], WORD_BYTES, "%" PRIx32 " %.3f", number, sqrt(number));
    }
    qsort(words, WORDS, WORD_BYTES, (int (*)(const void *, const void *))strcmp);

    uint64_t checksum = 0;
    for (int i = 0; i < WORDS; i++) {
        char *rest = NULL;
        errno = 0;
        checksum = mix(checksum, strtoul(words[i], &rest, 16));
        checksum = mix(checksum, (uint64_t)lround(strtod(rest, NULL) * 1000));
        if (errno) return EXIT_FAILURE;
        for (const char *c = words[i]; *c; c++)
            checksum += isalpha((unsigned char)*c) != 0;
    }
    free(words);
    return report("library", checksum, 0xe1400b43eeca3be4U);
}
