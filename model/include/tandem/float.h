// The F and D extensions' arithmetic. It uses only the host's integers.
#ifndef TANDEM_FLOAT_H
#define TANDEM_FLOAT_H

#include <stdbool.h>
#include <stdint.h>

// The bits of fflags.
enum {
    TANDEM_FLOAT_INEXACT = 1,
    TANDEM_FLOAT_UNDERFLOW = 2,
    TANDEM_FLOAT_OVERFLOW = 4,
    TANDEM_FLOAT_DIVIDE_BY_ZERO = 8,
    TANDEM_FLOAT_INVALID = 16,
};

typedef struct {
    uint64_t value;
    unsigned flags;
} tandem_float_t;

// What `insn` writes to rd, and the flags that it raises, given whole registers: x or f as it says,
// with singles NaN-boxed. All zero for a load, a store, or what is not a legal F or D instruction.
tandem_float_t tandem_float_compute(uint32_t insn, uint64_t rs1, uint64_t rs2, uint64_t rs3,
                                    unsigned frm);

#endif
