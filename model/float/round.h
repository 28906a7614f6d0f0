// Numbers taken apart, and put together again with one rounding.
#ifndef MODEL_FLOAT_ROUND_H
#define MODEL_FLOAT_ROUND_H

#include "float/format.h"

typedef unsigned __int128 wide_t;

// The bit of a significand that counts 1. The one above it takes a carry.
enum { POINT = 62 };

// significand * 2^(exponent - POINT). Bit 0 is sticky: it is set if anything below it was lost.
typedef struct {
    bool negative;
    int exponent;
    uint64_t significand;
} number_t;

ALWAYS_INLINE uint64_t shift_sticky(uint64_t a, unsigned amount) {
    if (amount > 63) amount = 63;
    return a >> amount | ((a & ((UINT64_C(1) << amount) - 1)) != 0);
}

ALWAYS_INLINE wide_t shift_wide_sticky(wide_t a, unsigned amount) {
    if (amount > 127) amount = 127;
    return a >> amount | (a >> amount << amount != a);
}

ALWAYS_INLINE uint64_t high_half_sticky(wide_t a) {
    return (uint64_t)(a >> 64) | ((uint64_t)a != 0);
}

// Brings the leading one, which must exist and be no higher, up to POINT.
ALWAYS_INLINE number_t normalised(bool negative, int exponent, uint64_t significand) {
    const int shift = __builtin_clzll(significand) - (63 - POINT);
    return (number_t){negative, exponent - shift, significand << shift};
}

// An ordinary number, normalised.
ALWAYS_INLINE number_t unpack(unsigned size, uint64_t a) {
    const int biased = (int)(magnitude(size, a) >> fraction_bits(size));
    const uint64_t fraction = (a & (least_normal(size) - 1)) << (POINT - fraction_bits(size));
    if (UNLIKELY(!biased))
        return normalised(is_negative(size, a), 1 - exponent_bias(size), fraction);
    return (number_t){is_negative(size, a), biased - exponent_bias(size),
                      UINT64_C(1) << POINT | fraction};
}

// What to add to a magnitude so that cutting off the bits in `dropped` rounds it. `odd` is the
// lowest bit that stays.
ALWAYS_INLINE uint64_t rounding_addend(rounding_t mode, bool negative, uint64_t dropped, bool odd) {
    if (LIKELY(mode == ROUND_NEAREST_EVEN)) return dropped / 2 + odd;
    if (mode == ROUND_NEAREST_AWAY) return dropped / 2 + 1;
    return mode == (negative ? ROUND_DOWN : ROUND_UP) ? dropped : 0;
}

// The significand as a whole number of the format's last places. It may have carried.
ALWAYS_INLINE tandem_float_t round_significand(unsigned size, number_t n, rounding_t mode) {
    const unsigned cut = POINT - fraction_bits(size);
    const uint64_t dropped = (UINT64_C(1) << cut) - 1;
    const uint64_t addend = rounding_addend(mode, n.negative, dropped, n.significand >> cut & 1);
    return (tandem_float_t){(n.significand + addend) >> cut,
                            n.significand & dropped ? TANDEM_FLOAT_INEXACT : 0};
}

// The leading one, and any carry out of it, add to the exponent's field.
ALWAYS_INLINE tandem_float_t round_in_range(unsigned size, number_t n, rounding_t mode) {
    tandem_float_t result = round_significand(size, n, mode);
    result.value += (uint64_t)(n.exponent + exponent_bias(size) - 1) << fraction_bits(size);
    result.value = with_sign(size, n.negative, result.value);
    return result;
}

// For a number that may underflow or overflow.
tandem_float_t round_extreme(unsigned size, number_t n, rounding_t mode);

// The format's value for a normalised number.
ALWAYS_INLINE tandem_float_t pack(unsigned size, number_t n, rounding_t mode) {
    if (UNLIKELY(n.exponent <= -exponent_bias(size) || n.exponent >= exponent_bias(size)))
        return round_extreme(size, n, mode);
    return round_in_range(size, n, mode);
}

#endif
