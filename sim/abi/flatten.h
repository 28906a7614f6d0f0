// A type as the hard-float convention sees it: the one or two numbers that it holds, however deep.
#ifndef SIM_ABI_FLATTEN_H
#define SIM_ABI_FLATTEN_H

#include "sim/abi/types.h"

typedef struct {
    bit_range_t place; // in the whole value
    bool is_real;
    uint8_t number; // of the register that it is given
} field_t;

typedef struct {
    field_t fields[2];
    unsigned count, reals;
} flat_t;

// False unless it is a real, two of them, or a real and an integer, and each fits in a register.
bool flatten(Dwarf_Die *type, unsigned float_bytes, flat_t *flat);

#endif
