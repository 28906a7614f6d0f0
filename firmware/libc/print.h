// One conversion of printf's, and the field that it fills.
#ifndef LIBC_PRINT_H
#define LIBC_PRINT_H

#include "firmware/libc/format.h"

enum { NO_PRECISION = -1 };

struct conversion {
    bool left, plus, space, alternative, zeros;
    bool upper_case;
    wint_t letter; // in lower case
    enum length length;
    long width, precision;
};

void __tandem_put(struct output *out, wint_t character);
void __tandem_repeat(struct output *out, char character, long count);

// Pads a field of a sign, "0x" or "0b" if `radix` is that letter, and `length` more characters.
// Gives the spaces that must follow those.
long __tandem_begin_field(struct output *out, const struct conversion *conversion, char sign,
                          char radix, long length);

// `bits` is an IEEE binary128 if the length is LONG_DOUBLE, and else a binary64.
void __tandem_print_real(struct output *out, struct conversion conversion, unsigned __int128 bits);

// GCC would divide, which takes these cores many times as long.
static inline uint64_t tenth(uint64_t value) {
    return (uint64_t)((unsigned __int128)value * 0xcccccccccccccccd >> 67);
}

static inline char sign_of(const struct conversion *conversion, bool negative) {
    return negative ? '-' : conversion->plus ? '+' : conversion->space ? ' ' : '\0';
}

static inline char in_case(const struct conversion *conversion, int character) {
    return (char)(conversion->upper_case && character >= 'a' ? character - 'a' + 'A' : character);
}

static inline char digit_character(const struct conversion *conversion, int digit) {
    return in_case(conversion, digit < 10 ? '0' + digit : 'a' - 10 + digit);
}

#endif
