// The timing of the divider, which both pipelines use.
#ifndef MODEL_DIVIDER_H
#define MODEL_DIVIDER_H

#include "isa/meaning.h"

// The cycles that a division takes beyond those that every division does.
static inline unsigned division_cycles(op_t op, uint64_t dividend, uint64_t divisor) {
    bool word = op == OP_divw || op == OP_divuw || op == OP_remw || op == OP_remuw;
    bool is_signed = op == OP_div || op == OP_divw || op == OP_rem || op == OP_remw;
    bool is_remainder = op == OP_rem || op == OP_remu || op == OP_remw || op == OP_remuw;
    unsigned width = word ? 32 : 64, size = word ? 2 : 3;

    bool dividend_negative = is_signed && dividend >> (width - 1) & 1;
    bool divisor_negative = is_signed && divisor >> (width - 1) & 1;
    bool negated = is_remainder ? dividend_negative
                                : dividend_negative != divisor_negative && low_bytes(divisor, size);
    uint64_t magnitude = low_bytes(dividend_negative ? -dividend : dividend, size);
    unsigned zero_bytes = (compute(OP_clz, magnitude, 0, 0) - (64 - width)) / 8;
    return width - 7 * zero_bytes + dividend_negative + is_remainder + negated;
}

#endif
