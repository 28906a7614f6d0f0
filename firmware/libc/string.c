// The hottest string functions, a word at a time. picolibc's work a byte at a time when it is
// built for size, and otherwise whenever their operands are not aligned alike.
#include "firmware/runtime/runtime.h"
#include <string.h>

typedef uint64_t __attribute__((may_alias)) word;
typedef unsigned char byte;

enum { WORD = sizeof(word), BLOCK = 4 * WORD, WORTH_ALIGNING = 2 * WORD };

#define EACH_BYTE 0x0101010101010101U

static size_t misalignment(const void *address) {
    return (uintptr_t)address % WORD;
}

static bool has_zero_byte(word bytes) {
    return (bytes - EACH_BYTE) & ~bytes & EACH_BYTE << 7;
}

// Each word of `to` joins two aligned words of `from`, which is not aligned.
static void copy_shifted_words(word *to, const word *end, const byte *from) {
    unsigned shift = 8 * misalignment(from);
    const word *source = (const word *)(from - misalignment(from));
    for (word low = *source++; to != end;) {
        word high = *source++;
        *to++ = low >> shift | high << (64 - shift);
        low = high;
    }
}

static void copy_words(word *to, size_t bytes, const word *from) {
    const word *end = to + bytes / WORD;
    for (const word *blocks_end = to + bytes / BLOCK * 4; to != blocks_end; to += 4, from += 4) {
        word a = from[0], b = from[1], c = from[2], d = from[3];
        to[0] = a, to[1] = b, to[2] = c, to[3] = d;
    }
    while (to != end)
        *to++ = *from++;
}

// It reads ahead of what it writes, so it also serves a move to a lower address.
static void *copy_upward(void *destination, const void *source, size_t size) {
    byte *to = destination, *end = to + size;
    const byte *from = source;
    if (size >= WORTH_ALIGNING) {
        while (misalignment(to))
            *to++ = *from++;
        size_t bytes = (size_t)(end - to) / WORD * WORD;
        if (misalignment(from))
            copy_shifted_words((word *)to, (word *)(to + bytes), from);
        else
            copy_words((word *)to, bytes, (const word *)from);
        to += bytes, from += bytes;
    }
    while (to != end)
        *to++ = *from++;
    return destination;
}

void *memcpy(void *, const void *, size_t) __attribute__((weak, alias("copy_upward")));

REPLACEABLE void *memmove(void *destination, const void *source, size_t size) {
    if ((uintptr_t)destination - (uintptr_t)source >= size)
        return copy_upward(destination, source, size);
    byte *start = destination, *to = start + size;
    const byte *from = (const byte *)source + size;
    if (size >= WORTH_ALIGNING) {
        while (misalignment(to))
            *--to = *--from;
        size_t bytes = (size_t)(to - start) / WORD * WORD;
        unsigned shift = 8 * misalignment(from);
        const word *words = (const word *)(from - misalignment(from));
        word *next = (word *)to;
        to -= bytes, from -= bytes;
        if (!shift) {
            while (next != (word *)to)
                *--next = *--words;
        } else {
            for (word high = *words; next != (word *)to;) {
                word low = *--words;
                *--next = low >> shift | high << (64 - shift);
                high = low;
            }
        }
    }
    while (to != start)
        *--to = *--from;
    return destination;
}

REPLACEABLE void *memset(void *destination, int value, size_t size) {
    byte *to = destination, *end = to + size;
    if (size >= WORTH_ALIGNING) {
        word pattern = (byte)value * EACH_BYTE;
        while (misalignment(to))
            *to++ = (byte)value;
        for (byte *blocks_end = end - (size_t)(end - to) % BLOCK; to != blocks_end; to += BLOCK) {
            word *words = (word *)to;
            words[0] = words[1] = words[2] = words[3] = pattern;
        }
        for (byte *words_end = end - misalignment(end); to != words_end; to += WORD)
            *(word *)to = pattern;
    }
    while (to != end)
        *to++ = (byte)value;
    return destination;
}

REPLACEABLE int memcmp(const void *left, const void *right, size_t size) {
    const byte *a = left, *b = right, *end = a + size;
    if (!misalignment(a) && !misalignment(b))
        while (end - a >= WORD && *(const word *)a == *(const word *)b)
            a += WORD, b += WORD;
    for (; a != end; a++, b++)
        if (*a != *b) return *a - *b;
    return 0;
}

REPLACEABLE size_t strlen(const char *text) {
    const char *end = text;
    for (; misalignment(end); end++)
        if (!*end) return (size_t)(end - text);
    while (!has_zero_byte(*(const word *)end))
        end += WORD;
    while (*end)
        end++;
    return (size_t)(end - text);
}

REPLACEABLE int strcmp(const char *left, const char *right) {
    const byte *a = (const byte *)left, *b = (const byte *)right;
    if (!misalignment(a) && !misalignment(b))
        while (*(const word *)a == *(const word *)b && !has_zero_byte(*(const word *)a))
            a += WORD, b += WORD;
    while (*a && *a == *b)
        a++, b++;
    return *a - *b;
}
