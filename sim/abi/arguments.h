// A call's arguments and result, read from where the convention puts them.
#ifndef SIM_ABI_ARGUMENTS_H
#define SIM_ABI_ARGUMENTS_H

#include "sim/abi/prototype.h"
#include "sim/abi/value.h"

typedef struct {
    value_printer_t values;
    const uint64_t *x; // all REGISTERS
    bool has_hard_float;
    register_set_t unread; // written since the last call or return, and not read since
} argument_printer_t;

// In parentheses, as they are on entry to the function.
void print_arguments(const argument_printer_t *printer, const prototype_t *prototype);

// `addr` is what a0 held on entry.
void print_result(const argument_printer_t *printer, prototype_t *prototype, uint64_t addr);

#endif
