// A guest's value as C would write it, by its type in the debug information.
#ifndef SIM_ABI_VALUE_H
#define SIM_ABI_VALUE_H

#include "sim/program/program.h"

#define FOR_EACH_CHILD(child, parent)                                                              \
    for (int more = dwarf_child(parent, child); !more; more = dwarf_siblingof(child, child))

// The type of a declaration, less its typedefs and qualifiers. False for void.
bool die_type(Dwarf_Die *die, Dwarf_Die *type);

// An attribute's value; zero if there is none.
uint64_t die_number(Dwarf_Die *die, unsigned attribute);

// A type's size in bits; zero if that is not known.
uint64_t bit_count(Dwarf_Die *type);

typedef struct {
    uint64_t first, count;
} bit_range_t;

// Where a member of this type lies in its struct.
bit_range_t member_place(Dwarf_Die *member, Dwarf_Die *type);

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
