#include "sim/abi/value.h"

#include <ctype.h>
#include <dwarf.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CHARACTERS = 40, MAX_ELEMENTS = 8, MAX_NESTING = 3, SMALL_WORD = 1 << 24 };

void print_word(uint64_t word, FILE *out) {
    fprintf(out, word + SMALL_WORD < 2 * SMALL_WORD ? "%" PRId64 : "0x%" PRIx64, word);
}

// Some bits of a value, the first of which is `first` bits into `bytes`.
typedef struct {
    const uint8_t *bytes;
    uint64_t first, count;
} bits_t;

static bits_t part(bits_t whole, uint64_t first, uint64_t count) {
    bool fits = first <= whole.count && count <= whole.count - first;
    return (bits_t){whole.bytes, whole.first + first, fits ? count : 0};
}

static __uint128_t number_in(bits_t bits, bool is_signed) {
    __uint128_t number = 0;
    for (uint64_t i = bits.count < 128 ? bits.count : 128; i--;) {
        unsigned bit = bits.bytes[(bits.first + i) / 8] >> (bits.first + i) % 8 & 1;
        if (is_signed && bit && i == bits.count - 1) number = ~number;
        number = number << 1 | bit;
    }
    return number;
}

static void print_decimal(__uint128_t number, FILE *out) {
    if (number >= 10) print_decimal(number / 10, out);
    fputc('0' + (int)(number % 10), out);
}

static void print_integer(bits_t bits, bool is_signed, FILE *out) {
    __uint128_t number = number_in(bits, is_signed);
    bool is_negative = is_signed && number >> 127;
    if (is_negative) fputc('-', out);
    print_decimal(is_negative ? -number : number, out);
}

// Any IEEE 754 width, to the precision of a double at most.
static void print_real(bits_t bits, FILE *out) {
    const unsigned exponent_bits = bits.count == 16   ? 5
                                   : bits.count == 32 ? 8
                                   : bits.count == 64 ? 11
                                                      : 15;
    const int fraction_bits = (int)(bits.count - 1 - exponent_bits);
    const int exponent = (int)number_in(part(bits, fraction_bits, exponent_bits), false);
    const int highest = (1 << exponent_bits) - 1;
    const double fraction =
        ldexp((double)number_in(part(bits, 0, fraction_bits), false), -fraction_bits);
    const double size = exponent == highest ? (fraction > 0 ? NAN : INFINITY)
                        : exponent          ? ldexp(1 + fraction, exponent - highest / 2)
                                            : ldexp(fraction, 1 - highest / 2);
    fprintf(out, "%s%.*g", number_in(part(bits, bits.count - 1, 1), false) ? "-" : "",
            bits.count <= 32 ? 7 : 15, size);
}

void print_float_word(uint64_t word, FILE *out) {
    print_real((bits_t){(const uint8_t *)&word, 0, word >> 32 == UINT32_MAX ? 32 : 64}, out);
}

static void print_character(uint8_t byte, uint8_t quote, FILE *out) {
    static const char controls[] = "\n\t\r\\", letters[] = "ntr\\";
    const char *control = byte ? strchr(controls, byte) : NULL;
    if (control || byte == quote)
        fprintf(out, "\\%c", control ? letters[control - controls] : quote);
    else
        fprintf(out, isprint(byte) ? "%c" : "\\%03o", byte);
}

static void print_string(const uint8_t *bytes, size_t room, FILE *out) {
    size_t length = strnlen((const char *)bytes, room);
    fputc('"', out);
    for (size_t i = 0; i < length && i < MAX_CHARACTERS; i++)
        print_character(bytes[i], '"', out);
    fputs(length > MAX_CHARACTERS ? "\"..." : "\"", out);
}

static bool is_plain_char(Dwarf_Die *type) {
    const char *name = dwarf_diename(type);
    return dwarf_tag(type) == DW_TAG_base_type && name && !strcmp(name, "char");
}

static bool is_signed(Dwarf_Die *type) {
    uint64_t encoding = die_number(type, DW_AT_encoding);
    return encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
}

static void print_base(Dwarf_Die *type, bits_t bits, FILE *out) {
    const uint64_t encoding = die_number(type, DW_AT_encoding);
    if (encoding == DW_ATE_float) {
        print_real(bits, out);
    } else if (encoding == DW_ATE_complex_float) {
        print_real(part(bits, 0, bits.count / 2), out);
        if (!number_in(part(bits, bits.count - 1, 1), false)) fputc('+', out);
        print_real(part(bits, bits.count / 2, bits.count / 2), out);
        fputc('i', out);
    } else if (encoding == DW_ATE_boolean) {
        fputs(number_in(bits, false) ? "true" : "false", out);
    } else if (is_plain_char(type)) {
        fputc('\'', out);
        print_character((uint8_t)number_in(bits, false), '\'', out);
        fputc('\'', out);
    } else {
        print_integer(bits, is_signed(type), out);
    }
}

static void print_enumerator(Dwarf_Die *type, bits_t bits, FILE *out) {
    Dwarf_Die underlying, enumerator;
    const bool has_sign = die_type(type, &underlying) && is_signed(&underlying);
    FOR_EACH_CHILD (&enumerator, type) {
        const char *name = dwarf_diename(&enumerator);
        if (name &&
            die_number(&enumerator, DW_AT_const_value) == (uint64_t)number_in(bits, has_sign)) {
            fputs(name, out);
            return;
        }
    }
    print_integer(bits, has_sign, out);
}

static void print_pointer(const value_printer_t *printer, Dwarf_Die *type, uint64_t addr) {
    Dwarf_Die target;
    const bool is_string = die_type(type, &target) && is_plain_char(&target);
    const uint8_t *text = tandem_machine_memory(printer->machine, addr, MAX_CHARACTERS + 1);
    const span_t *function = program_span(printer->program, SPAN_FUNCTION, addr);
    const span_t *variable = program_span(printer->program, SPAN_VARIABLE, addr);
    if (!addr)
        fputs("NULL", printer->out);
    else if (is_string && text)
        print_string(text, MAX_CHARACTERS + 1, printer->out);
    else if (function && function->addr == addr)
        fputs(function->name, printer->out);
    else if (variable && variable->addr == addr)
        fprintf(printer->out, "&%s", variable->name);
    else
        fprintf(printer->out, "0x%" PRIx64, addr);
}

static void print_bits(const value_printer_t *printer, Dwarf_Die *type, bits_t bits,
                       unsigned nesting);

// Starts the next item of a list; false if there is no room for it.
static bool begin_item(unsigned index, unsigned nesting, FILE *out) {
    bool has_room = index < MAX_ELEMENTS && nesting < MAX_NESTING;
    fprintf(out, "%s%s", index ? ", " : "", has_room ? "" : "...");
    return has_room;
}

static void print_members(const value_printer_t *printer, Dwarf_Die *type, bits_t bits,
                          unsigned nesting) {
    Dwarf_Die member, inner;
    unsigned index = 0;
    fputc('{', printer->out);
    FOR_EACH_CHILD (&member, type) {
        if (dwarf_tag(&member) != DW_TAG_member || !die_type(&member, &inner)) continue;
        if (!begin_item(index++, nesting, printer->out)) break;
        if (dwarf_diename(&member)) fprintf(printer->out, "%s=", dwarf_diename(&member));
        const bit_range_t place = member_place(&member, &inner);
        print_bits(printer, &inner, part(bits, place.first, place.count), nesting + 1);
    }
    fputc('}', printer->out);
}

// The rows of an array of arrays run together.
static void print_array(const value_printer_t *printer, Dwarf_Die *type, bits_t bits,
                        unsigned nesting) {
    Dwarf_Die element;
    const uint64_t stride = die_type(type, &element) ? bit_count(&element) : 0;
    if (stride && is_plain_char(&element)) {
        print_string(bits.bytes + bits.first / 8, bits.count / 8, printer->out);
        return;
    }
    fputc('{', printer->out);
    for (unsigned i = 0; stride && i < bits.count / stride && begin_item(i, nesting, printer->out);
         i++)
        print_bits(printer, &element, part(bits, i * stride, stride), nesting + 1);
    fputc('}', printer->out);
}

static void print_bits(const value_printer_t *printer, Dwarf_Die *type, bits_t bits,
                       unsigned nesting) {
    switch (dwarf_tag(type)) {
    case DW_TAG_base_type: print_base(type, bits, printer->out); break;
    case DW_TAG_enumeration_type: print_enumerator(type, bits, printer->out); break;
    case DW_TAG_array_type: print_array(printer, type, bits, nesting); break;
    case DW_TAG_structure_type:
    case DW_TAG_class_type:
    case DW_TAG_union_type: print_members(printer, type, bits, nesting); break;
    default: print_pointer(printer, type, (uint64_t)number_in(bits, false));
    }
}

void print_value(const value_printer_t *printer, Dwarf_Die *type, const uint8_t *bytes,
                 uint64_t size) {
    print_bits(printer, type, (bits_t){bytes, 0, 8 * size}, 0);
}
