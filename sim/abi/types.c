#include "sim/abi/types.h"

#include <dwarf.h>

bool die_type(Dwarf_Die *die, Dwarf_Die *type) {
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(die, DW_AT_type, &attribute), type) &&
           !dwarf_peel_type(type, type);
}

uint64_t die_number(Dwarf_Die *die, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number;
    return dwarf_formudata(dwarf_attr(die, name, &attribute), &number) ? 0 : number;
}

uint64_t bit_count(Dwarf_Die *type) {
    Dwarf_Word size;
    return dwarf_aggregate_size(type, &size) ? 0 : 8 * size;
}

bit_range_t member_place(Dwarf_Die *member, Dwarf_Die *type) {
    const uint64_t width = die_number(member, DW_AT_bit_size);
    uint64_t first = 8 * die_number(member, DW_AT_data_member_location) +
                     die_number(member, DW_AT_data_bit_offset);
    // The older form counts from the most significant bit of the unit that holds the field.
    if (dwarf_hasattr(member, DW_AT_bit_offset))
        first +=
            8 * die_number(member, DW_AT_byte_size) - die_number(member, DW_AT_bit_offset) - width;
    return (bit_range_t){first, width ? width : bit_count(type)};
}
