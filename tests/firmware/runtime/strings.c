// The word-at-a-time string functions against byte loops, at every alignment.
#include <assert.h>
#include <string.h>

enum { BYTES = 96, GUARD = 8 };

static _Alignas(8) unsigned char a[BYTES], b[BYTES];

// Never zero, and often with the top bit set.
static unsigned char pattern(int index) {
    return (unsigned char)(index * 37 % 255 + 1);
}

static void reset(void) {
    for (int i = 0; i < BYTES; i++)
        a[i] = pattern(i), b[i] = 0;
}

static int within(int index, int start, int size) {
    return index >= start && index < start + size;
}

static void test_copies(int to, int from, int size) {
    reset();
    assert(memcpy(b + to, a + from, size) == b + to);
    assert(memmove(a + to, a + from, size) == a + to);
    for (int i = 0; i < BYTES; i++) {
        assert(b[i] == (within(i, to, size) ? pattern(i - to + from) : 0));
        assert(a[i] == pattern(within(i, to, size) ? i - to + from : i));
    }
}

static void test_comparisons(int to, int from, int size) {
    reset();
    char *left = (char *)a + from, *right = memcpy(b + to, left, size + 1);
    left[size] = 0;
    assert(strlen(left) == (size_t)size);
    assert(memcmp(left, right, size) == 0 && memcmp(left, right, size + 1) < 0);
    assert(strcmp(left, right) < 0 && strcmp(right, left) > 0);
    right[size] = 0;
    assert(strcmp(left, right) == 0);
    if (!size) return;
    left[size / 2] = (char)0x80, right[size / 2] = 0x7f;
    assert(strcmp(left, right) > 0 && memcmp(left, right, size) > 0);
}

int main(void) {
    static const int sizes[] = {0, 1, 8, 15, 16, 23, 39, 40, 75};
    for (const int *size = sizes; size < sizes + sizeof sizes / sizeof *sizes; size++)
        for (int to = GUARD; to <= GUARD + 8; to++) {
            for (int from = GUARD; from <= GUARD + 8; from++) {
                test_copies(to, from, *size);
                test_comparisons(to, from, *size);
            }
            reset();
            assert(memset(b + to, -2, *size) == b + to);
            for (int i = 0; i < BYTES; i++)
                assert(b[i] == (within(i, to, *size) ? 0xfe : 0));
        }
    return 0;
}
