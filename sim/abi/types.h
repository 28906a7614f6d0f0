// Questions about the types in debug information.
#ifndef SIM_ABI_TYPES_H
#define SIM_ABI_TYPES_H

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

#endif
