// From addresses to the debug information's functions, which libdw can only list.
#include "sim/program/program.h"

#include <dwarf.h>
#include <search.h>
#include <stdlib.h>

typedef struct {
    Dwarf_Off unit;
    Dwarf_Addr start, end;
    Dwarf_Die function;
} range_t;

typedef struct {
    void **tree;
    Dwarf_Off unit;
} listing_t;

// Ranges that overlap are equal, so a search for one address finds the range around it.
static int compare_ranges(const void *first, const void *second) {
    const range_t *a = first, *b = second;
    if (a->unit != b->unit) return a->unit < b->unit ? -1 : 1;
    return a->end <= b->start ? -1 : b->end <= a->start;
}

static bool add_if_new(void **tree, range_t range) {
    if (range.start >= range.end || tfind(&range, tree, compare_ranges)) return false;
    range_t *kept = allocated(malloc(sizeof *kept));
    *kept = range;
    allocated(tsearch(kept, tree, compare_ranges));
    return true;
}

static int add_function(Dwarf_Die *function, void *context) {
    const listing_t *listing = context;
    range_t range = {.unit = listing->unit, .function = *function};
    Dwarf_Addr base;
    for (ptrdiff_t next = 0;
         (next = dwarf_ranges(function, next, &base, &range.start, &range.end)) > 0;)
        add_if_new(listing->tree, range);
    return DWARF_CB_OK;
}

bool program_subprogram(program_t *program, uint64_t addr, Dwarf_Die *function) {
    Dwarf_Die unit;
    if (!program_unit(program, addr, &unit) || dwarf_srclang(&unit) == DW_LANG_Mips_Assembler)
        return false;
    listing_t listing = {&program->subprograms, dwarf_dieoffset(&unit)};
    // Marks a unit as listed. No instruction is there.
    const range_t mark = {.unit = listing.unit, .start = UINT64_MAX - 1, .end = UINT64_MAX};
    if (add_if_new(listing.tree, mark)) dwarf_getfuncs(&unit, add_function, &listing, 0);

    const range_t wanted = {.unit = listing.unit, .start = addr, .end = addr + 1};
    range_t **found = tfind(&wanted, listing.tree, compare_ranges);
    if (!found || !(*found)->function.cu) return false;
    *function = (*found)->function;
    return true;
}
