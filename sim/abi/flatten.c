#include "sim/abi/flatten.h"

#include <dwarf.h>

enum { MAX_NESTING = 32, WORD_BITS = 64 };

typedef struct {
    flat_t *flat;
    unsigned float_bits;
} walk_t;

static bool add_field(const walk_t *walk, bit_range_t place, bool is_real) {
    flat_t *flat = walk->flat;
    if (flat->count == COUNT(flat->fields) ||
        place.count > (is_real ? walk->float_bits : WORD_BITS))
        return false;
    flat->fields[flat->count++] = (field_t){.place = place, .is_real = is_real};
    flat->reals += is_real;
    return true;
}

static bool add_base(const walk_t *walk, Dwarf_Die *type, bit_range_t place) {
    const uint64_t encoding = die_number(type, DW_AT_encoding), half = place.count / 2;
    if (encoding != DW_ATE_complex_float) return add_field(walk, place, encoding == DW_ATE_float);
    return add_field(walk, (bit_range_t){place.first, half}, true) &&
           add_field(walk, (bit_range_t){place.first + half, half}, true);
}

static bool add_type(const walk_t *walk, Dwarf_Die *type, bit_range_t place, unsigned nesting);

static bool add_members(const walk_t *walk, Dwarf_Die *type, uint64_t first, unsigned nesting) {
    Dwarf_Die member, inner;
    FOR_EACH_CHILD (&member, type) {
        if (dwarf_tag(&member) != DW_TAG_member || !die_type(&member, &inner)) continue;
        bit_range_t place = member_place(&member, &inner);
        place.first += first;
        if (!add_type(walk, &inner, place, nesting + 1)) return false;
    }
    return true;
}

static bool add_elements(const walk_t *walk, Dwarf_Die *type, bit_range_t place, unsigned nesting) {
    Dwarf_Die element;
    const uint64_t stride = die_type(type, &element) ? bit_count(&element) : 0;
    if (!stride || place.count / stride > COUNT(walk->flat->fields)) return false;
    for (uint64_t offset = 0; offset < place.count; offset += stride)
        if (!add_type(walk, &element, (bit_range_t){place.first + offset, stride}, nesting + 1))
            return false;
    return true;
}

// An empty member is passed over, but not an array of unknown length. A pointer is no integer here.
static bool add_type(const walk_t *walk, Dwarf_Die *type, bit_range_t place, unsigned nesting) {
    Dwarf_Word size;
    if (nesting == MAX_NESTING || dwarf_aggregate_size(type, &size)) return false;
    if (!size) return true;
    switch (dwarf_tag(type)) {
    case DW_TAG_base_type: return add_base(walk, type, place);
    case DW_TAG_enumeration_type: return add_field(walk, place, false);
    case DW_TAG_structure_type:
    case DW_TAG_class_type: return add_members(walk, type, place.first, nesting);
    case DW_TAG_array_type: return add_elements(walk, type, place, nesting);
    default: return false;
    }
}

bool flatten(Dwarf_Die *type, unsigned float_bytes, flat_t *flat) {
    *flat = (flat_t){0};
    return add_type(&(walk_t){flat, 8 * float_bytes}, type, (bit_range_t){0, bit_count(type)}, 0) &&
           flat->reals;
}
