// Each operation deals with zeros, infinities and NaNs, and otherwise works out a significand that
// is exact but for its sticky bit.
#include "float/arithmetic.h"

#include "float/round.h"

// Compiles an operation's one text twice, so that each format's constants fold.
#define BY_FORMAT(operation, size, ...)                                                            \
    ((size) == DOUBLE ? operation(DOUBLE, __VA_ARGS__) : operation(SINGLE, __VA_ARGS__))

ALWAYS_INLINE tandem_float_t invalid(unsigned size) {
    return invalid_if(true, canonical_nan(size));
}

ALWAYS_INLINE tandem_float_t from_nan(unsigned size, uint64_t a, uint64_t b) {
    return invalid_if(is_signalling(size, a) || is_signalling(size, b), canonical_nan(size));
}

ALWAYS_INLINE tandem_float_t cancelled(unsigned size, rounding_t mode) {
    return exactly(with_sign(size, mode == ROUND_DOWN, 0));
}

ALWAYS_INLINE tandem_float_t add_special(unsigned size, uint64_t a, uint64_t b, rounding_t mode) {
    if (is_nan(size, a) || is_nan(size, b)) return from_nan(size, a, b);
    if ((a ^ b) == sign_bit(size)) return is_zero(size, a) ? cancelled(size, mode) : invalid(size);
    return exactly(magnitude(size, a) > magnitude(size, b) ? a : b);
}

ALWAYS_INLINE tandem_float_t add(unsigned size, uint64_t a, uint64_t b, rounding_t mode) {
    if (UNLIKELY(!is_ordinary(size, a) || !is_ordinary(size, b)))
        return add_special(size, a, b, mode);
    // Masks, because the host cannot predict which operand is larger, or the signs.
    const uint64_t swap = (a ^ b) & -(uint64_t)(magnitude(size, a) < magnitude(size, b));
    const uint64_t subtracts = -(uint64_t)is_negative(size, a ^ b);
    const number_t large = unpack(size, a ^ swap), small = unpack(size, b ^ swap);
    const uint64_t aligned = shift_sticky(small.significand, large.exponent - small.exponent + 1);
    const uint64_t sum = (large.significand >> 1) + ((aligned ^ subtracts) - subtracts);
    if (UNLIKELY(!sum)) return cancelled(size, mode);
    return pack(size, normalised(large.negative, large.exponent + 1, sum), mode);
}

tandem_float_t float_add(unsigned size, uint64_t a, uint64_t b, rounding_t mode) {
    return BY_FORMAT(add, size, a, b, mode);
}

ALWAYS_INLINE tandem_float_t multiply_special(unsigned size, uint64_t a, uint64_t b) {
    if (is_nan(size, a) || is_nan(size, b)) return from_nan(size, a, b);
    const bool infinite = is_infinite(size, a) || is_infinite(size, b);
    if (infinite && (is_zero(size, a) || is_zero(size, b))) return invalid(size);
    return exactly(with_sign(size, is_negative(size, a ^ b), infinite ? infinity(size) : 0));
}

ALWAYS_INLINE tandem_float_t multiply(unsigned size, uint64_t a, uint64_t b, rounding_t mode) {
    if (UNLIKELY(!is_ordinary(size, a) || !is_ordinary(size, b)))
        return multiply_special(size, a, b);
    const number_t x = unpack(size, a), y = unpack(size, b);
    const uint64_t product = high_half_sticky((wide_t)x.significand * (y.significand << 1));
    return pack(size, normalised(is_negative(size, a ^ b), x.exponent + y.exponent + 1, product),
                mode);
}

tandem_float_t float_multiply(unsigned size, uint64_t a, uint64_t b, rounding_t mode) {
    return BY_FORMAT(multiply, size, a, b, mode);
}

// Zero times infinity is invalid even if the addend is a quiet NaN.
ALWAYS_INLINE tandem_float_t fused_special(unsigned size, uint64_t a, uint64_t b, uint64_t c,
                                           rounding_t mode) {
    if (is_ordinary(size, a) && is_ordinary(size, b))
        return is_zero(size, c) ? float_multiply(size, a, b, mode) : add_special(size, 0, c, mode);
    const tandem_float_t product = multiply_special(size, a, b);
    tandem_float_t sum = add_special(size, product.value, c, mode);
    sum.flags |= product.flags;
    return sum;
}

// Both terms have 20 or more zeros at the low end, so a term that loses bits when it is aligned is
// too small to cancel the other.
ALWAYS_INLINE tandem_float_t fused(unsigned size, uint64_t a, uint64_t b, uint64_t c,
                                   rounding_t mode) {
    if (UNLIKELY(!is_ordinary(size, a) || !is_ordinary(size, b) || !is_ordinary(size, c)))
        return fused_special(size, a, b, c, mode);
    const number_t x = unpack(size, a), y = unpack(size, b), z = unpack(size, c);
    wide_t product = (wide_t)x.significand * y.significand, addend = (wide_t)z.significand << POINT;
    int exponent = x.exponent + y.exponent; // of bit 2 * POINT
    if (exponent >= z.exponent) {
        addend = shift_wide_sticky(addend, exponent - z.exponent);
    } else {
        product = shift_wide_sticky(product, z.exponent - exponent);
        exponent = z.exponent;
    }
    wide_t sum = is_negative(size, a ^ b ^ c) ? addend - product : addend + product;
    const bool product_wins = sum >> 127;
    if (product_wins) sum = -sum;

    // The high half will do, unless so much has cancelled that its sticky bit would count.
    exponent += 64 - POINT;
    while (UNLIKELY(!(sum >> (64 + fraction_bits(size) + 2)))) {
        if (!sum) return cancelled(size, mode);
        const int shift = __builtin_clzll((uint64_t)(sum >> 64) | 1) - (63 - POINT);
        sum <<= shift;
        exponent -= shift;
    }
    return pack(size, normalised(z.negative != product_wins, exponent, high_half_sticky(sum)),
                mode);
}

tandem_float_t float_fused(unsigned size, uint64_t a, uint64_t b, uint64_t c, rounding_t mode) {
    return BY_FORMAT(fused, size, a, b, c, mode);
}

ALWAYS_INLINE tandem_float_t divide_special(unsigned size, uint64_t a, uint64_t b) {
    if (is_nan(size, a) || is_nan(size, b)) return from_nan(size, a, b);
    if (magnitude(size, a) == magnitude(size, b)) return invalid(size);
    const bool infinite = magnitude(size, a) > magnitude(size, b);
    return (tandem_float_t){
        with_sign(size, is_negative(size, a ^ b), infinite ? infinity(size) : 0),
        infinite && is_ordinary(size, a) ? TANDEM_FLOAT_DIVIDE_BY_ZERO : 0};
}

ALWAYS_INLINE tandem_float_t divide(unsigned size, uint64_t a, uint64_t b, rounding_t mode) {
    if (UNLIKELY(!is_ordinary(size, a) || !is_ordinary(size, b))) return divide_special(size, a, b);
    const number_t x = unpack(size, a), y = unpack(size, b);
    const wide_t dividend = (wide_t)x.significand << POINT;
    uint64_t quotient = (uint64_t)(dividend / y.significand);
    quotient |= (wide_t)quotient * y.significand != dividend;
    return pack(size, normalised(is_negative(size, a ^ b), x.exponent - y.exponent, quotient),
                mode);
}

tandem_float_t float_divide(unsigned size, uint64_t a, uint64_t b, rounding_t mode) {
    return BY_FORMAT(divide, size, a, b, mode);
}

// For 2^124 <= square < 2^126. A straight line is within 6%, and each of Newton's steps doubles the
// good bits and never falls below the root's whole part.
static uint64_t sticky_root(wide_t square) {
    const uint64_t high = (uint64_t)(square >> 64);
    uint64_t root = ((high >> 30) + (UINT64_C(2) << 30)) / 3;
    for (int step = 0; step < 3; step++)
        root = (root + high / root) / 2;
    root = (root << 31) + (uint64_t)(square / (root << 32)) / 2;
    while ((wide_t)root * root > square)
        root--;
    return root | ((wide_t)root * root != square);
}

ALWAYS_INLINE tandem_float_t square_root(unsigned size, uint64_t a, rounding_t mode) {
    if (is_nan(size, a)) return from_nan(size, a, a);
    if (is_zero(size, a) || a == infinity(size)) return exactly(a);
    if (is_negative(size, a)) return invalid(size);
    const number_t x = unpack(size, a);
    const int odd = x.exponent & 1;
    const uint64_t root = sticky_root((wide_t)x.significand << (POINT + odd));
    return pack(size, (number_t){false, (x.exponent - odd) / 2, root}, mode);
}

tandem_float_t float_square_root(unsigned size, uint64_t a, rounding_t mode) {
    return BY_FORMAT(square_root, size, a, mode);
}

ALWAYS_INLINE tandem_float_t convert(unsigned size, uint64_t a, rounding_t mode) {
    const unsigned from = size == DOUBLE ? SINGLE : DOUBLE;
    if (LIKELY(is_ordinary(from, a))) return pack(size, unpack(from, a), mode);
    if (is_nan(from, a)) return invalid_if(is_signalling(from, a), canonical_nan(size));
    return exactly(with_sign(size, is_negative(from, a), is_zero(from, a) ? 0 : infinity(size)));
}

tandem_float_t float_convert(unsigned size, uint64_t a, rounding_t mode) {
    return BY_FORMAT(convert, size, a, mode);
}

ALWAYS_INLINE tandem_float_t from_integer(unsigned size, uint64_t a, bool is_signed,
                                          rounding_t mode) {
    if (!a) return exactly(0);
    const bool negative = is_signed && a >> 63;
    if (negative) a = -a;
    const int top = (int)(a >> 63);
    return pack(size, normalised(negative, POINT + top, shift_sticky(a, top)), mode);
}

tandem_float_t float_from_integer(unsigned size, uint64_t a, bool is_signed, rounding_t mode) {
    return BY_FORMAT(from_integer, size, a, is_signed, mode);
}

ALWAYS_INLINE tandem_float_t to_integer(unsigned size, uint64_t a, int64_t least, uint64_t most,
                                        rounding_t mode) {
    if (is_zero(size, a)) return exactly(0);
    if (is_nan(size, a)) return invalid_if(true, most);
    const number_t x = unpack(size, a);
    const uint64_t bound = x.negative ? (uint64_t)least : most;
    if (x.exponent > 63) return invalid_if(true, bound);

    // 64 bits on each side of the point.
    const wide_t fixed = shift_wide_sticky((wide_t)x.significand << (127 - POINT), 63 - x.exponent);
    const uint64_t addend = rounding_addend(mode, x.negative, UINT64_MAX, fixed >> 64 & 1);
    const uint64_t whole = (uint64_t)((fixed + addend) >> 64);
    if (whole > (x.negative ? -bound : bound)) return invalid_if(true, bound);
    return (tandem_float_t){x.negative ? -whole : whole,
                            (uint64_t)fixed ? TANDEM_FLOAT_INEXACT : 0};
}

tandem_float_t float_to_integer(unsigned size, uint64_t a, int64_t least, uint64_t most,
                                rounding_t mode) {
    return BY_FORMAT(to_integer, size, a, least, most, mode);
}
