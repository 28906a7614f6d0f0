#include "sim/abi/arguments.h"

#include "tandem/isa.h"

#include <string.h>

// Only alignment makes a struct of two numbers larger than 16 bytes.
enum { MAX_FLAT_BYTES = 256 };

static uint64_t argument_word(const argument_printer_t *printer, unsigned number) {
    const uint64_t *x = printer->x;
    if (number < REGISTER_WORDS) return x[A0 + number];
    uint64_t word = 0, addr = x[SP] + WORD_BYTES * (number - REGISTER_WORDS);
    const uint8_t *bytes = tandem_machine_memory(printer->values.machine, addr, sizeof word);
    if (bytes) memcpy(&word, bytes, sizeof word);
    return word;
}

// Puts the value together as it would lie in memory.
static void print_fields(const argument_printer_t *printer, parameter_t *parameter) {
    uint8_t bytes[MAX_FLAT_BYTES] = {0};
    const flat_t *flat = &parameter->flat;
    for (const field_t *field = flat->fields; field < flat->fields + flat->count; field++)
        for (uint64_t i = 0, at = field->place.first;
             i < field->place.count && at / 8 < sizeof bytes; i++, at++)
            bytes[at / 8] |= (printer->x[field->number] >> i & 1) << at % 8;
    print_value(&printer->values, &parameter->type, bytes, parameter->size);
}

// `addr` is where it is if it is passed by reference.
static void print_passed(const argument_printer_t *printer, parameter_t *parameter, uint64_t addr) {
    if (parameter->passing == PASSED_IN_FIELDS && parameter->size <= MAX_FLAT_BYTES) {
        print_fields(printer, parameter);
        return;
    }
    uint64_t words[] = {argument_word(printer, parameter->word),
                        argument_word(printer, parameter->word + 1)};
    if (parameter->passing == PASSED_AS_CONSTANT) words[0] = parameter->constant;
    const uint8_t *bytes =
        parameter->passing == PASSED_BY_REFERENCE
            ? tandem_machine_memory(printer->values.machine, addr, parameter->size)
            : (const uint8_t *)words;
    if (bytes && parameter->passing != NOT_PASSED && parameter->passing != PASSED_IN_FIELDS)
        print_value(&printer->values, &parameter->type, bytes, parameter->size);
    else
        fputc('?', printer->values.out);
}

// Nothing says how many untyped arguments there are: it takes the last register that the caller set
// and did not use itself.
static register_set_t prepared(const argument_printer_t *printer, unsigned first, unsigned last) {
    while (last >= first && !(printer->unread & ONLY(last)))
        last--;
    return register_run(first, last + 1 - first);
}

static void print_register(const argument_printer_t *printer, unsigned number) {
    (number < X_REGISTERS ? print_word : print_float_word)(printer->x[number], printer->values.out);
}

static void print_registers(const argument_printer_t *printer, register_set_t set,
                            const char *separator) {
    for (; set; set &= set - 1, separator = ", ") {
        fprintf(printer->values.out, "%s%s=", separator,
                tandem_register_name(lowest_register(set)));
        print_register(printer, lowest_register(set));
    }
}

void print_arguments(const argument_printer_t *printer, const prototype_t *prototype) {
    FILE *out = printer->values.out;
    fputc('(', out);
    for (size_t i = 0; i < prototype->count; i++) {
        parameter_t *parameter = &prototype->parameters[i];
        if (i) fputs(", ", out);
        if (parameter->name) fprintf(out, "%s=", parameter->name);
        print_passed(printer, parameter, argument_word(printer, parameter->word));
    }
    if (prototype->is_variadic) {
        fputs(prototype->count ? ", ..." : "...", out);
        print_registers(printer, prepared(printer, A0 + prototype->named_words, A7), ", ");
    } else if (!prototype->is_known) {
        const register_set_t set =
            prepared(printer, A0, A7) | (printer->has_hard_float ? prepared(printer, FA0, FA7) : 0);
        print_registers(printer, set ? set : ONLY(A0), "");
    }
    fputc(')', out);
}

void print_result(const argument_printer_t *printer, prototype_t *prototype, uint64_t addr) {
    const bool is_real =
        printer->has_hard_float && (printer->unread & (ONLY(A0) | ONLY(FA0))) == ONLY(FA0);
    if (prototype->is_known)
        print_passed(printer, &prototype->result, addr);
    else
        print_register(printer, is_real ? FA0 : A0);
}
