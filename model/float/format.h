// IEEE 754's binary32 and binary64, as bits in the low end of a word. A format is named by its
// `size`, the log2 of its bytes; where that is a constant, all of this folds.
#ifndef MODEL_FLOAT_FORMAT_H
#define MODEL_FLOAT_FORMAT_H

#include "isa/bits.h"
#include "tandem/float.h"

enum { SINGLE = 2, DOUBLE = 3 };

typedef enum {
    ROUND_NEAREST_EVEN,
    ROUND_TO_ZERO,
    ROUND_DOWN,
    ROUND_UP,
    ROUND_NEAREST_AWAY,
    ROUND_DYNAMIC = 7, // only in an instruction
} rounding_t;

ALWAYS_INLINE unsigned fraction_bits(unsigned size) {
    return size == DOUBLE ? 52 : 23;
}

ALWAYS_INLINE int exponent_bias(unsigned size) {
    return size == DOUBLE ? 1023 : 127;
}

ALWAYS_INLINE uint64_t sign_bit(unsigned size) {
    return UINT64_C(1) << ((8 << size) - 1);
}

ALWAYS_INLINE uint64_t least_normal(unsigned size) {
    return UINT64_C(1) << fraction_bits(size);
}

ALWAYS_INLINE uint64_t infinity(unsigned size) {
    return sign_bit(size) - least_normal(size);
}

ALWAYS_INLINE uint64_t canonical_nan(unsigned size) {
    return infinity(size) | least_normal(size) >> 1;
}

ALWAYS_INLINE uint64_t magnitude(unsigned size, uint64_t a) {
    return a & (sign_bit(size) - 1);
}

ALWAYS_INLINE bool is_negative(unsigned size, uint64_t a) {
    return a & sign_bit(size);
}

ALWAYS_INLINE uint64_t with_sign(unsigned size, bool negative, uint64_t a) {
    return a | negative * sign_bit(size);
}

ALWAYS_INLINE bool is_zero(unsigned size, uint64_t a) {
    return !magnitude(size, a);
}

ALWAYS_INLINE bool is_infinite(unsigned size, uint64_t a) {
    return magnitude(size, a) == infinity(size);
}

ALWAYS_INLINE bool is_nan(unsigned size, uint64_t a) {
    return magnitude(size, a) > infinity(size);
}

ALWAYS_INLINE bool is_signalling(unsigned size, uint64_t a) {
    return is_nan(size, a) && magnitude(size, a) < canonical_nan(size);
}

// Neither zero, infinite nor a NaN.
ALWAYS_INLINE bool is_ordinary(unsigned size, uint64_t a) {
    return magnitude(size, a) - 1 < infinity(size) - 1;
}

ALWAYS_INLINE tandem_float_t exactly(uint64_t value) {
    return (tandem_float_t){.value = value};
}

ALWAYS_INLINE tandem_float_t invalid_if(bool invalid, uint64_t value) {
    return (tandem_float_t){value, invalid ? TANDEM_FLOAT_INVALID : 0};
}

#endif
