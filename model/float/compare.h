// The operations that only look at their operands.
#ifndef MODEL_FLOAT_COMPARE_H
#define MODEL_FLOAT_COMPARE_H

#include "float/format.h"

// An integer that orders numbers as their values do, with both zeros at 0.
ALWAYS_INLINE int64_t rank(unsigned size, uint64_t a) {
    return is_negative(size, a) ? -(int64_t)magnitude(size, a) : (int64_t)a;
}

ALWAYS_INLINE tandem_float_t float_equal(unsigned size, uint64_t a, uint64_t b) {
    if (UNLIKELY(is_nan(size, a) || is_nan(size, b)))
        return invalid_if(is_signalling(size, a) || is_signalling(size, b), false);
    return exactly(rank(size, a) == rank(size, b));
}

ALWAYS_INLINE tandem_float_t float_less(unsigned size, uint64_t a, uint64_t b, bool or_equal) {
    if (UNLIKELY(is_nan(size, a) || is_nan(size, b))) return invalid_if(true, false);
    return exactly(rank(size, a) < rank(size, b) + or_equal);
}

// The lesser or the greater. -0 is less than +0 here, and a number is preferred to a NaN.
ALWAYS_INLINE tandem_float_t float_pick(unsigned size, uint64_t a, uint64_t b, bool greater) {
    if (UNLIKELY(is_nan(size, a) || is_nan(size, b))) {
        const uint64_t other = is_nan(size, a) ? b : a;
        return invalid_if(is_signalling(size, a) || is_signalling(size, b),
                          is_nan(size, other) ? canonical_nan(size) : other);
    }
    const bool less = rank(size, a) - is_negative(size, a) < rank(size, b) - is_negative(size, b);
    return exactly(less != greater ? a : b);
}

// fclass: from minus infinity in bit 0 up to infinity in bit 7, then the signalling and quiet NaNs.
ALWAYS_INLINE uint64_t float_class(unsigned size, uint64_t a) {
    if (is_nan(size, a)) return is_signalling(size, a) ? 1 << 8 : 1 << 9;
    const unsigned from_zero =
        !is_zero(size, a) + (magnitude(size, a) >= least_normal(size)) + is_infinite(size, a);
    return 1U << (is_negative(size, a) ? 3 - from_zero : 4 + from_zero);
}

#endif
