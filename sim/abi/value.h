// A guest's value as C would write it, by its type in the debug information.
#ifndef SIM_ABI_VALUE_H
#define SIM_ABI_VALUE_H

#include "sim/abi/types.h"

typedef struct {
    program_t *program;
    tandem_machine_t *machine; // for strings
    FILE *out;
} value_printer_t;

// Long strings, arrays and structs are cut short with "...".
void print_value(const value_printer_t *printer, Dwarf_Die *type, const uint8_t *bytes,
                 uint64_t size);

// A word of unknown type: in decimal if it is small.
void print_word(uint64_t word, FILE *out);

// An f register of unknown type: a single if it is NaN-boxed, and else a double.
void print_float_word(uint64_t word, FILE *out);

#endif
