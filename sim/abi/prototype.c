#include "sim/abi/prototype.h"

#include "sim/abi/authorship.h"
#include "sim/abi/instruction.h"
#include "sim/abi/value.h"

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

// `declaration` is a parameter, or a function for its result.
static parameter_t place(Dwarf_Die *declaration, unsigned *next_word) {
    parameter_t placed = {.name = dwarf_diename(declaration), .passing = NOT_PASSED};
    if (!die_type(declaration, &placed.type) || dwarf_aggregate_size(&placed.type, &placed.size))
        return placed;
    placed.passing = placed.size > PAIR_BYTES ? PASSED_BY_REFERENCE : PASSED_IN_WORDS;
    if (placed.size == PAIR_BYTES && *next_word >= REGISTER_WORDS &&
        is_pair_aligned(&placed.type, 0))
        *next_word += *next_word % 2;
    placed.word = *next_word;
    *next_word += placed.size > PAIR_BYTES ? 1 : (placed.size + WORD_BYTES - 1) / WORD_BYTES;
    return placed;
}

static void apply_convention(Dwarf_Die *declaration, prototype_t *prototype) {
    unsigned result_words = 0;
    prototype->result = place(declaration, &result_words);
    prototype->named_words = prototype->result.passing == PASSED_BY_REFERENCE;
    Dwarf_Die child;
    FOR_EACH_CHILD (&child, declaration) {
        prototype->is_variadic |= dwarf_tag(&child) == DW_TAG_unspecified_parameters;
        if (dwarf_tag(&child) != DW_TAG_formal_parameter) continue;
        prototype->parameters = allocated(
            reallocarray(prototype->parameters, prototype->count + 1, sizeof(parameter_t)));
        prototype->parameters[prototype->count++] = place(&child, &prototype->named_words);
    }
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
    } else if (dwarf_getlocation_addr(dwarf_attr(&die, DW_AT_location, &attribute), entry, &ops,
                                      &count, 1) == 1 &&
               count == 1 && ops->atom >= DW_OP_reg0 + A0 && ops->atom <= DW_OP_reg0 + A7) {
        parameter.passing = PASSED_IN_WORDS;
        parameter.word = ops->atom - (DW_OP_reg0 + A0);
    }
    return parameter;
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
        if (has_vanished || located.word != expected->word) return true;
    }
    return false;
}

bool read_prototype(program_t *program, uint64_t entry, prototype_t *prototype) {
    *prototype = (prototype_t){0};
    Dwarf_Die function;
    const span_t *symbol = program_span(program, SPAN_FUNCTION, entry);
    if (!symbol || symbol->addr != entry || !find_subprogram(program, entry, &function))
        return false;

    // Only the declaration that an optimised copy refers to has all the parameters, in order.
    Dwarf_Die declaration = function;
    Dwarf_Attribute origin;
    for (unsigned step = 0; step < MAX_NESTING; step++)
        dwarf_formref_die(dwarf_attr(&declaration, DW_AT_abstract_origin, &origin), &declaration);
    apply_convention(&declaration, prototype);

    if (!is_rewritten(&function, symbol, prototype)) return true;
    prototype->result.passing = NOT_PASSED;
    for (size_t i = 0; i < prototype->count; i++)
        prototype->parameters[i] = as_located(&function, entry, prototype->parameters[i]);
    return true;
}
