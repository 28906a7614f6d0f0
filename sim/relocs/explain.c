#include "sim/relocs/explain.h"

#include "sim/support/message.h"
#include "tandem/isa.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static phrase_t signed_hex(uint64_t value) {
    return (int64_t)value < 0 ? phrase("-0x%" PRIx64, -value) : phrase("0x%" PRIx64, value);
}

static phrase_t target_of(const struct object *object, const Elf64_Rela *relocation) {
    // The assembler's names for labels such as `1:` contain a control character.
    phrase_t name = phrase(
        "%.200s", loader_symbol_name(object, &object->symbols, ELF64_R_SYM(relocation->r_info)));
    for (char *c = name.text; *c; c++)
        if ((unsigned char)*c < ' ') *c = '^';
    if (!relocation->r_addend || !*name.text) return name;
    return phrase("%s%s%s", name.text, relocation->r_addend > 0 ? "+" : "",
                  signed_hex((uint64_t)relocation->r_addend).text);
}

static phrase_t heading(const struct object *object, size_t section, uint64_t offset,
                        const Elf64_Rela *relocation) {
    const struct relocation_type *type = loader_relocation_type(ELF64_R_TYPE(relocation->r_info));
    phrase_t target = target_of(object, relocation);
    return phrase("%.100s+0x%" PRIx64 "  R_RISCV_%s%s%s", loader_section_name(object, section),
                  offset, type ? type->name : "?", *target.text ? "  " : "", target.text);
}

static phrase_t formula_of(const struct link *link, const struct fixup *fixup, uint64_t old) {
    uint64_t addend = (uint64_t)fixup->relocation->r_addend;
    phrase_t sum = phrase("0x%" PRIx64 " + %s", fixup->symbol, signed_hex(addend).text);
    switch (fixup->type->formula) {
    case FORMULA_PC_RELATIVE:
    case FORMULA_JUMP:
        if (fixup->becomes_lui) break;
        return phrase("S + A - P = %s - 0x%" PRIx64, sum.text, fixup->place);
    case FORMULA_GOT:
    case FORMULA_TLS_GOT:
    case FORMULA_TLS_GD:
        return phrase("G + GOT + A - P = 0x%" PRIx64 " + %s - 0x%" PRIx64, fixup->got_entry,
                      signed_hex(addend).text, fixup->place);
    case FORMULA_PARTNER:
        return phrase("partner's value + A = %s + %s", signed_hex(fixup->value - addend).text,
                      signed_hex(addend).text);
    case FORMULA_TP_RELATIVE:
        return phrase("S + A - tp = %s - 0x%" PRIx64, sum.text, link->thread_pointer);
    case FORMULA_DTV_RELATIVE:
        return phrase("S + A - tp - 0x800 = %s - 0x%" PRIx64 " - 0x800", sum.text,
                      link->thread_pointer);
    case FORMULA_TLS_MODULE: return phrase("TLSMODULE");
    case FORMULA_BASE:
        return phrase("B + A = 0x%" PRIx64 " + %s", link->base, signed_hex(addend).text);
    case FORMULA_ADD: return phrase("V + S + A = 0x%" PRIx64 " + %s", old, sum.text);
    case FORMULA_SUBTRACT:
        return phrase("V - S - A = 0x%" PRIx64 " - 0x%" PRIx64 " - %s", old, fixup->symbol,
                      signed_hex(addend).text);
    default: break;
    }
    return phrase("S + A = %s", sum.text);
}

static void print_value(const struct link *link, const struct fixup *fixup, const uint8_t *before,
                        FILE *out) {
    enum field field = fixup->type->field;
    uint64_t value = fixup->value, old = loader_field_read(field, before, fixup->bytes);
    if (field == FIELD_ULEB128)
        old = value + fixup->symbol + (uint64_t)fixup->relocation->r_addend;
    else if (fixup->type->formula == FORMULA_ADD || fixup->type->formula == FORMULA_SUBTRACT)
        value += old;
    fprintf(out, "    value    %s = %s\n", formula_of(link, fixup, old).text,
            signed_hex(value).text);
    if (field == FIELD_U || field == FIELD_U_I)
        fprintf(out, "    high     (value + 0x800) >> 12 = 0x%" PRIx32 "\n",
                loader_high_part(value));
    if (field == FIELD_I || field == FIELD_S || field == FIELD_U_I)
        fprintf(out, "    low      bits 11:0, signed = %" PRId64 "\n", loader_low_part(value));
}

// The bits, with the field in brackets.
static void print_instruction(const char *label, enum field field, const uint8_t *bytes,
                              size_t size, uint64_t address, FILE *out) {
    uint8_t mask_bytes[4] = {0};
    loader_field_write(field, mask_bytes, size, field == FIELD_U ? UINT64_MAX << 12 : UINT64_MAX);
    uint32_t mask = (uint32_t)loader_field_read(field, mask_bytes, size);
    uint32_t word = (uint32_t)loader_field_read(field, bytes, size);
    char text[48] = "", *next = text;
    for (size_t bit = 8 * size; bit--;) {
        bool in_field = mask >> bit & 1;
        if (in_field && !((uint64_t)mask >> (bit + 1) & 1)) *next++ = '[';
        *next++ = (char)('0' + (word >> bit & 1));
        if (in_field && !(bit && mask >> (bit - 1) & 1)) *next++ = ']';
    }
    fprintf(out, "    %-9s%0*" PRIx32 "  %s  %s\n", label, 2 * (int)size, word, text,
            tandem_disassemble(word, address).text);
}

static void print_place(const char *label, const struct fixup *fixup, const uint8_t *bytes,
                        FILE *out) {
    enum field field = fixup->type->field;
    if (field == FIELD_U_I) {
        print_instruction(label, FIELD_U, bytes, 4, fixup->place, out);
        print_instruction("", FIELD_I, bytes + 4, 4, fixup->place + 4, out);
    } else if (field >= FIELD_U) {
        print_instruction(label, field, bytes, fixup->bytes, fixup->place, out);
    } else if (fixup->bytes) {
        fprintf(out, "    %-8s", label);
        for (size_t i = 0; i < fixup->bytes; i++)
            fprintf(out, " %02x", bytes[i]);
        fputc('\n', out);
    }
}

static void print_stand_in(const struct link *link, const struct fixup *fixup, FILE *out) {
    size_t index = ELF64_R_SYM(fixup->relocation->r_info);
    if (fixup->got_entry)
        fprintf(out, "    note     the GOT entry holds %s, with S = 0x%" PRIx64 "\n",
                fixup->type->formula == FORMULA_GOT       ? "S"
                : fixup->type->formula == FORMULA_TLS_GOT ? "S - tp"
                                                          : "the module and S - tp - 0x800",
                fixup->symbol);
    if (fixup->becomes_lui)
        fputs("    note     an absent weak symbol is 0, which only a lui can reach\n", out);
    const struct tandem_export *export = index ? link->symbols[index].export : NULL;
    if (export && export->address != fixup->symbol)
        fprintf(out, "    note     S is a %s of 0x%" PRIxPTR "\n",
                export->kind == TANDEM_FUNCTION   ? "veneer in front"
                : export->kind == TANDEM_CONSTANT ? "low copy"
                                                  : "low alias",
                export->address);
}

// Low parts by the offset of their partner, so that a high part can list them.
typedef struct {
    uint64_t high, low;
} pair_t;

static int by_high_part(const void *left, const void *right) {
    const pair_t *a = left, *b = right;
    if (a->high != b->high) return a->high < b->high ? -1 : 1;
    return (a->low > b->low) - (a->low < b->low);
}

typedef struct {
    pair_t *pairs;
    size_t count;
} pairs_t;

static pairs_t find_pairs(const struct link *link, size_t table, size_t count) {
    pairs_t found = {allocated(calloc(count + 1, sizeof(pair_t))), 0};
    struct fixup fixup;
    for (size_t i = 0; i < count; i++)
        if (loader_compute(link, table, i, &fixup) && fixup.type->formula == FORMULA_PARTNER)
            found.pairs[found.count++] = (pair_t){fixup.partner->r_offset, fixup.offset};
    qsort(found.pairs, found.count, sizeof(pair_t), by_high_part);
    return found;
}

static void print_partners(const struct link *link, const struct fixup *fixup, const pairs_t *pairs,
                           FILE *out) {
    if (fixup->partner)
        fprintf(
            out, "    partner  %s\n",
            heading(&link->object, fixup->section, fixup->partner->r_offset, fixup->partner).text);
    if (fixup->type->field != FIELD_U) return;
    size_t first = 0;
    for (size_t end = pairs->count; first < end;) {
        size_t middle = (first + end) / 2;
        if (pairs->pairs[middle].high < fixup->offset)
            first = middle + 1;
        else
            end = middle;
    }
    for (; first < pairs->count && pairs->pairs[first].high == fixup->offset; first++)
        fprintf(out, "    partner  %s+0x%" PRIx64 " has the low part\n",
                loader_section_name(&link->object, fixup->section), pairs->pairs[first].low);
}

static void print_marker(const struct link *link, const struct fixup *fixup, FILE *out) {
    uint64_t padding = (uint64_t)fixup->relocation->r_addend;
    if (ELF64_R_TYPE(fixup->relocation->r_info) != TYPE_ALIGN) {
        fputs("    note     marks an instruction that a linker may shorten; no bits change\n", out);
        return;
    }
    uint64_t kept = loader_placed_offset(&link->sections[fixup->section], fixup->offset + padding) -
                    fixup->placed_offset;
    fprintf(out,
            "    note     of %" PRIu64 " bytes of no-ops, %" PRIu64 " stay and %" PRIu64
            " are deleted; what follows is at 0x%" PRIx64 "\n",
            padding, kept, padding - kept, fixup->place + kept);
}

static void explain(const struct link *link, const struct fixup *fixup, const pairs_t *pairs,
                    uint8_t *memory, FILE *out) {
    if (fixup->type->formula == FORMULA_NONE) {
        print_marker(link, fixup, out);
        return;
    }
    uint8_t *contents = memory + link->sections[fixup->section].offset;
    const uint8_t *place = fixup->bytes ? contents + fixup->placed_offset : contents;
    print_value(link, fixup, place, out);
    print_place("before", fixup, place, out);
    loader_apply(fixup, contents);
    print_place("after", fixup, place, out);
    print_partners(link, fixup, pairs, out);
    print_stand_in(link, fixup, out);
}

static bool is_relax_of_previous(const Elf64_Rela *relocations, size_t index) {
    return index && ELF64_R_TYPE(relocations[index].r_info) == TYPE_RELAX &&
           relocations[index].r_offset == relocations[index - 1].r_offset;
}

size_t explain_relocations(const struct link *link, FILE *out) {
    uint8_t *memory = allocated(malloc(link->bytes + 1));
    loader_copy_sections(link, memory);
    size_t refused = 0;
    for (size_t table = 1, count = 0; table < link->object.section_count; table++) {
        if (!loader_table_is_loaded(link, table)) continue;
        const Elf64_Rela *relocations = loader_relocations(&link->object, table, &count);
        pairs_t pairs = find_pairs(link, table, count);
        for (size_t i = 0; i < count; i++) {
            if (is_relax_of_previous(relocations, i)) {
                fputs(
                    "    note     R_RISCV_RELAX: a linker may shorten this; the loader does not\n",
                    out);
                continue;
            }
            struct fixup fixup;
            bool computed = loader_compute(link, table, i, &fixup);
            fprintf(out, "\n%s\n",
                    heading(&link->object, fixup.section, fixup.offset, &relocations[i]).text);
            if (computed)
                explain(link, &fixup, &pairs, memory, out);
            else
                fprintf(out, "    refused  %s\n", link->error->text);
            refused += !computed;
        }
        free(pairs.pairs);
    }
    free(memory);
    return refused;
}
