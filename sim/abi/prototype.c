#include "sim/abi/prototype.h"

#include "sim/abi/authorship.h"

#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

enum { PAIR_BYTES = 2 * WORD_BYTES, MAX_NESTING = 8 };

static bool is_pair_aligned(Dwarf_Die *type, unsigned nesting) {
    Dwarf_Die member, inner;
    if (die_number(type, DW_AT_alignment) >= PAIR_BYTES) return true;
    if (dwarf_tag(type) == DW_TAG_base_type)
        return dwarf_bytesize(type) == PAIR_BYTES &&
               die_number(type, DW_AT_encoding) != DW_ATE_complex_float;
    if (nesting == MAX_NESTING) return false;
    if (dwarf_tag(type) == DW_TAG_array_type)
        return die_type(type, &inner) && is_pair_aligned(&inner, nesting + 1);
    FOR_EACH_CHILD (&member, type)
        if (die_type(&member, &inner) && is_pair_aligned(&inner, nesting + 1)) return true;
    return false;
}

unsigned float_bytes(const program_t *program) {
    const unsigned abi = elf64_getehdr(program->elf)->e_flags & EF_RISCV_FLOAT_ABI;
    return abi == EF_RISCV_FLOAT_ABI_SOFT ? 0 : abi == EF_RISCV_FLOAT_ABI_SINGLE ? 4 : WORD_BYTES;
}

// What the arguments so far have taken.
typedef struct {
    unsigned float_bytes;
    unsigned words, floats;
} taken_t;

static bool place_fields(parameter_t *placed, taken_t *taken) {
    flat_t *flat = &placed->flat;
    if (!flatten(&placed->type, taken->float_bytes, flat) ||
        FA0 + taken->floats + flat->reals > FA7 + 1 ||
        (flat->count > flat->reals && taken->words >= REGISTER_WORDS))
        return false;
    for (field_t *field = flat->fields; field < flat->fields + flat->count; field++)
        field->number = field->is_real ? FA0 + taken->floats++ : A0 + taken->words++;
    placed->passing = PASSED_IN_FIELDS;
    return true;
}

// `declaration` is a parameter, or a function for its result.
static parameter_t place(Dwarf_Die *declaration, taken_t *taken) {
    parameter_t placed = {.name = dwarf_diename(declaration), .passing = NOT_PASSED};
    if (!die_type(declaration, &placed.type) || dwarf_aggregate_size(&placed.type, &placed.size) ||
        place_fields(&placed, taken))
        return placed;
    placed.passing = placed.size > PAIR_BYTES ? PASSED_BY_REFERENCE : PASSED_IN_WORDS;
    if (placed.size == PAIR_BYTES && taken->words >= REGISTER_WORDS &&
        is_pair_aligned(&placed.type, 0))
        taken->words += taken->words % 2;
    placed.word = taken->words;
    taken->words += placed.size > PAIR_BYTES ? 1 : (placed.size + WORD_BYTES - 1) / WORD_BYTES;
    return placed;
}

static void apply_convention(Dwarf_Die *declaration, unsigned float_bytes, prototype_t *prototype) {
    taken_t taken = {.float_bytes = float_bytes};
    prototype->result = place(declaration, &taken);
    if (prototype->result.passing != PASSED_BY_REFERENCE) {
        prototype->result_registers =
            register_run(A0, taken.words) | register_run(FA0, taken.floats);
        taken.words = taken.floats = 0;
    }
    Dwarf_Die child;
    FOR_EACH_CHILD (&child, declaration) {
        prototype->is_variadic |= dwarf_tag(&child) == DW_TAG_unspecified_parameters;
        if (dwarf_tag(&child) != DW_TAG_formal_parameter) continue;
        prototype->parameters = allocated(
            reallocarray(prototype->parameters, prototype->count + 1, sizeof(parameter_t)));
        prototype->parameters[prototype->count++] = place(&child, &taken);
    }
    prototype->named_words = taken.words;
}

static bool find_parameter(Dwarf_Die *function, const char *name, Dwarf_Die *found) {
    FOR_EACH_CHILD (found, function) {
        const char *own = dwarf_tag(found) == DW_TAG_formal_parameter ? dwarf_diename(found) : NULL;
        if (own && name && !strcmp(own, name)) return true;
    }
    return false;
}

// The parameter as the debug information says that it arrives, if that is as a constant or in one
// argument register.
static parameter_t as_located(Dwarf_Die *function, uint64_t entry, parameter_t parameter) {
    Dwarf_Die die;
    Dwarf_Attribute attribute;
    Dwarf_Op *ops;
    size_t count;
    parameter.passing = NOT_PASSED;
    if (parameter.size > WORD_BYTES || !find_parameter(function, parameter.name, &die))
        return parameter;
    if (!dwarf_formsdata(dwarf_attr(&die, DW_AT_const_value, &attribute), &parameter.constant)) {
        parameter.passing = PASSED_AS_CONSTANT;
        return parameter;
    }
    if (dwarf_getlocation_addr(dwarf_attr(&die, DW_AT_location, &attribute), entry, &ops, &count,
                               1) != 1 ||
        count != 1)
        return parameter;
    if (ops->atom >= DW_OP_reg0 + A0 && ops->atom <= DW_OP_reg0 + A7) {
        parameter.passing = PASSED_IN_WORDS;
        parameter.word = ops->atom - (DW_OP_reg0 + A0);
    } else if (ops->atom == DW_OP_regx && ops->number >= FA0 && ops->number <= FA7) {
        parameter.passing = PASSED_IN_FIELDS;
        parameter.flat = (flat_t){{{{0, 8 * parameter.size}, true, ops->number}}, 1, 1};
    }
    return parameter;
}

static bool has_moved(const parameter_t *expected, const parameter_t *located) {
    if (located->passing == PASSED_IN_FIELDS)
        return expected->passing != PASSED_IN_FIELDS ||
               located->flat.fields[0].number != expected->flat.fields[0].number;
    return located->word != expected->word;
}

// An optimiser may give a function that only it calls other parameters than the source does. GCC
// then adds to the name, as in "f.constprop.0"; Clang does not.
static bool is_rewritten(Dwarf_Die *function, const span_t *symbol, const prototype_t *prototype) {
    if (strchr(symbol->name, '.') && !strstr(symbol->name, ".lto_priv")) return true;
    for (size_t i = 0; i < prototype->count; i++) {
        const parameter_t *expected = &prototype->parameters[i];
        parameter_t located = as_located(function, symbol->addr, *expected);
        Dwarf_Die die;
        bool has_vanished = expected->size && find_parameter(function, expected->name, &die) &&
                            !dwarf_hasattr(&die, DW_AT_location) &&
                            !dwarf_hasattr_integrate(function, DW_AT_external);
        if (has_vanished || has_moved(expected, &located)) return true;
    }
    return false;
}

void read_prototype(program_t *program, uint64_t entry, prototype_t *prototype) {
    *prototype = (prototype_t){0};
    Dwarf_Die function;
    const span_t *symbol = program_span(program, SPAN_FUNCTION, entry);
    if (!symbol || symbol->addr != entry || !program_subprogram(program, entry, &function)) return;

    // Only the declaration that an optimised copy refers to has all the parameters, in order.
    Dwarf_Die declaration = function;
    Dwarf_Attribute origin;
    for (unsigned step = 0; step < MAX_NESTING; step++)
        dwarf_formref_die(dwarf_attr(&declaration, DW_AT_abstract_origin, &origin), &declaration);
    prototype->is_known = true;
    apply_convention(&declaration, float_bytes(program), prototype);

    if (!is_rewritten(&function, symbol, prototype)) return;
    prototype->result.passing = NOT_PASSED;
    for (size_t i = 0; i < prototype->count; i++)
        prototype->parameters[i] = as_located(&function, entry, prototype->parameters[i]);
}
