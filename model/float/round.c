#include "float/round.h"

// The largest number, if the mode never takes this sign's magnitudes up.
static tandem_float_t overflow(unsigned size, bool negative, rounding_t mode) {
    const bool saturates = !rounding_addend(mode, negative, UINT64_MAX, false);
    return (tandem_float_t){with_sign(size, negative, infinity(size) - saturates),
                            TANDEM_FLOAT_OVERFLOW | TANDEM_FLOAT_INEXACT};
}

tandem_float_t round_extreme(unsigned size, number_t n, rounding_t mode) {
    // RISC-V judges tininess, like overflow, after rounding as if the exponent had no bounds.
    const bool carries = round_significand(size, n, mode).value == 2 * least_normal(size);
    const int rounded_exponent = n.exponent + carries, least_exponent = 1 - exponent_bias(size);
    if (rounded_exponent > exponent_bias(size)) return overflow(size, n.negative, mode);

    if (n.exponent < least_exponent) {
        n.significand = shift_sticky(n.significand, least_exponent - n.exponent);
        n.exponent = least_exponent;
    }
    tandem_float_t result = round_in_range(size, n, mode);
    if (result.flags && rounded_exponent < least_exponent) result.flags |= TANDEM_FLOAT_UNDERFLOW;
    return result;
}
