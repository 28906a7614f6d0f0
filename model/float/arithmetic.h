// The operations that round. Every NaN that they give is the canonical one.
#ifndef MODEL_FLOAT_ARITHMETIC_H
#define MODEL_FLOAT_ARITHMETIC_H

#include "float/format.h"

tandem_float_t float_add(unsigned size, uint64_t a, uint64_t b, rounding_t mode);
tandem_float_t float_multiply(unsigned size, uint64_t a, uint64_t b, rounding_t mode);
tandem_float_t float_divide(unsigned size, uint64_t a, uint64_t b, rounding_t mode);
tandem_float_t float_square_root(unsigned size, uint64_t a, rounding_t mode);

// a * b + c, rounded once.
tandem_float_t float_fused(unsigned size, uint64_t a, uint64_t b, uint64_t c, rounding_t mode);

// From the other format.
tandem_float_t float_convert(unsigned size, uint64_t a, rounding_t mode);

tandem_float_t float_from_integer(unsigned size, uint64_t a, bool is_signed, rounding_t mode);

// To the range of integers from `least` to `most`.
tandem_float_t float_to_integer(unsigned size, uint64_t a, int64_t least, uint64_t most,
                                rounding_t mode);

#endif
