// Works out one relocation, or the reason why it cannot be applied.
#include "firmware/loader/link.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((format(printf, 3, 4))) static bool
refuse(const struct link *link, const struct fixup *fixup, const char *format, ...) {
    const struct object *object = &link->object;
    loader_refuse(
        link->error,
        "%.60s+0x%lx: %s%s against '%.80s': ", loader_section_name(object, fixup->section),
        (unsigned long)fixup->offset, fixup->type ? "R_RISCV_" : "",
        fixup->type ? fixup->type->name : "relocation",
        loader_symbol_name(object, &object->symbols, ELF64_R_SYM(fixup->relocation->r_info)));
    size_t used = strlen(link->error->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(link->error->text + used, sizeof link->error->text - used, format, arguments);
    va_end(arguments);
    return false;
}

// A linked file's relocations give addresses, not offsets in a section.
static void find_linked_section(const struct object *object, struct fixup *fixup) {
    for (size_t i = 1; i < object->section_count; i++) {
        const Elf64_Shdr *header = &object->sections[i];
        if (header->sh_flags & SHF_ALLOC && header->sh_type != SHT_NOBITS &&
            fixup->offset - header->sh_addr < header->sh_size) {
            fixup->section = i;
            fixup->offset -= header->sh_addr;
            return;
        }
    }
}

static bool locate(const struct link *link, size_t table, struct fixup *fixup) {
    const struct object *object = &link->object;
    fixup->offset = fixup->relocation->r_offset;
    if (object->is_linked)
        find_linked_section(object, fixup);
    else
        fixup->section = object->sections[table].sh_info;
    uint32_t number = ELF64_R_TYPE(fixup->relocation->r_info);
    fixup->type = loader_relocation_type(number);
    if (!fixup->type) return refuse(link, fixup, "type %u is not supported", (unsigned)number);

    const struct section_plan *section = &link->sections[fixup->section];
    fixup->placed_offset = loader_placed_offset(section, fixup->offset);
    fixup->place = (section->is_loaded ? link->base + section->offset : 0) + fixup->placed_offset;
    if (fixup->type->field == FIELD_NONE) return true;

    const Elf64_Shdr *header = &object->sections[fixup->section];
    if (header->sh_type != SHT_NOBITS && fixup->placed_offset < section->bytes &&
        fixup->offset < header->sh_size) {
        size_t room = header->sh_size - fixup->offset;
        fixup->bytes = loader_field_bytes(fixup->type->field,
                                          object->file + header->sh_offset + fixup->offset, room);
        if (fixup->bytes <= room && fixup->bytes <= section->bytes - fixup->placed_offset)
            return true;
    }
    fixup->bytes = 0;
    return refuse(link, fixup, "the place is outside its section");
}

static bool is_absent(const struct link *link, size_t symbol) {
    return symbol && link->object.symbols.entries[symbol].st_shndx == SHN_UNDEF &&
           !link->symbols[symbol].export;
}

static bool find_symbol(const struct link *link, struct fixup *fixup, size_t index) {
    if (index && index >= link->object.symbols.count) return refuse(link, fixup, "no such symbol");
    if (is_absent(link, index) &&
        ELF64_ST_BIND(link->object.symbols.entries[index].st_info) != STB_WEAK)
        return refuse(link, fixup, "undefined symbol; neither the object nor the firmware has it");
    fixup->symbol = loader_symbol_address(link, index);
    return true;
}

static bool fits(const struct fixup *fixup) {
    struct field_range range = loader_field_range(fixup->type->field, fixup->bytes);
    return (int64_t)fixup->value >= range.least && (int64_t)fixup->value <= range.most;
}

// Finds another way to a target that is too far from the place.
static void bring_in_reach(const struct link *link, struct fixup *fixup, size_t index) {
    uint64_t addend = (uint64_t)fixup->relocation->r_addend;
    enum field field = fixup->type->field;
    if (is_absent(link, index) && (field == FIELD_U || field == FIELD_U_I)) {
        fixup->becomes_lui = true;
        fixup->value = addend;
    } else if (fixup->type->formula == FORMULA_JUMP && link->symbols[index].needs & NEEDS_VENEER &&
               !addend) {
        fixup->uses_veneer = true;
        fixup->symbol = link->base + link->symbols[index].offset;
        fixup->value = fixup->symbol - fixup->place;
    }
}

static bool use_got(const struct link *link, struct fixup *fixup, size_t index, unsigned word) {
    if (!index || !(link->symbols[index].needs & NEEDS_GOT))
        return refuse(link, fixup, "it has no entry in the global offset table");
    if (fixup->relocation->r_addend && fixup->type->field == FIELD_U)
        return refuse(link, fixup, "the addend must be 0");
    fixup->got_entry = link->base + (uint64_t)link->symbols[index].got_word * 8 + word;
    fixup->value = fixup->got_entry + (uint64_t)fixup->relocation->r_addend - fixup->place;
    return true;
}

static int against_offset(const void *offset, const void *entry) {
    uint64_t a = *(const uint64_t *)offset, b = (*(const Elf64_Rela *const *)entry)->r_offset;
    return (a > b) - (a < b);
}

static bool compute(const struct link *link, size_t table, struct fixup *fixup);

// The symbol of a PCREL_LO12 is not its target but the label of the auipc that has the target.
static bool use_high_part(const struct link *link, size_t table, struct fixup *fixup,
                          size_t index) {
    const struct section_plan *section = &link->sections[fixup->section];
    const Elf64_Sym *label = index ? &link->object.symbols.entries[index] : NULL;
    if (!label || label->st_shndx != fixup->section)
        return refuse(link, fixup,
                      "its partner is in another section; %%pcrel_lo takes the label "
                      "of the auipc, not the target");
    uint64_t offset = label->st_value, addend = (uint64_t)fixup->relocation->r_addend;
    if (ELF64_ST_TYPE(label->st_info) == STT_SECTION) offset += addend, addend = 0;
    const Elf64_Rela *const *partner =
        section->high_parts ? bsearch(&offset, section->high_parts, section->high_part_count,
                                      sizeof(const Elf64_Rela *), against_offset)
                            : NULL;
    if (!partner)
        return refuse(link, fixup,
                      "its partner is missing; the label must be on an auipc with "
                      "%%pcrel_hi");

    struct fixup high = {.relocation = *partner};
    if (!compute(link, table, &high)) return false;
    fixup->partner = *partner;
    fixup->value = high.value + addend;
    if (addend && high.got_entry) return refuse(link, fixup, "the addend must be 0");
    if (addend != (uint64_t)(loader_low_part(fixup->value) - loader_low_part(high.value)))
        return refuse(link, fixup,
                      "the addend %ld overflows the pair; add it in %%pcrel_hi instead",
                      (long)addend);
    return true;
}

// The field cannot hold the SET's address, so the SUB takes it from there and not from the place.
static bool use_uleb128_start(const struct link *link, size_t table, struct fixup *fixup) {
    size_t count = 0;
    bool is_first = fixup->relocation == loader_relocations(&link->object, table, &count);
    struct fixup set = {.relocation = fixup->relocation - !is_first};
    if (ELF64_R_TYPE(set.relocation->r_info) != TYPE_SET_ULEB128 ||
        set.relocation->r_offset != fixup->relocation->r_offset)
        return refuse(link, fixup, "its partner, R_RISCV_SET_ULEB128, is missing");
    if (!compute(link, table, &set)) return false;
    fixup->partner = set.relocation;
    fixup->value += set.value;
    return true;
}

static bool evaluate(const struct link *link, size_t table, struct fixup *fixup, size_t index) {
    enum formula formula = fixup->type->formula;
    uint64_t addend = (uint64_t)fixup->relocation->r_addend;
    // Without a symbol, a linked file means its own thread-local block.
    uint64_t own_block = index ? 0 : link->base + link->tls_offset - link->thread_pointer;
    if (!index && formula == FORMULA_TP_RELATIVE) fixup->symbol = link->thread_pointer + own_block;
    if (!index && formula == FORMULA_DTV_RELATIVE) fixup->symbol = link->thread_pointer;
    uint64_t target = fixup->symbol + addend;
    switch (formula) {
    case FORMULA_NONE: break;
    case FORMULA_ABSOLUTE:
    case FORMULA_ADD: fixup->value = target; break;
    case FORMULA_SUBTRACT:
        fixup->value = -target;
        return fixup->type->field != FIELD_ULEB128 || use_uleb128_start(link, table, fixup);
    case FORMULA_PC_RELATIVE:
    case FORMULA_JUMP:
        fixup->value = target - fixup->place;
        if (index && !fits(fixup)) bring_in_reach(link, fixup, index);
        break;
    case FORMULA_GOT: return use_got(link, fixup, index, GOT_ADDRESS);
    case FORMULA_TLS_GOT: return use_got(link, fixup, index, GOT_TP_OFFSET);
    case FORMULA_TLS_GD: return use_got(link, fixup, index, GOT_TLS_INDEX);
    case FORMULA_PARTNER: return use_high_part(link, table, fixup, index);
    case FORMULA_TP_RELATIVE: fixup->value = target - link->thread_pointer; break;
    case FORMULA_DTV_RELATIVE: fixup->value = target - link->thread_pointer - TLS_DTV_OFFSET; break;
    case FORMULA_TLS_MODULE: fixup->value = TLS_MODULE + own_block; break;
    case FORMULA_BASE: fixup->value = link->base + addend; break;
    }
    return true;
}

static const char *cure_for_range(const struct fixup *fixup) {
    if (fixup->type->formula == FORMULA_ABSOLUTE && fixup->type->field == FIELD_U)
        return "; compile with -mcmodel=medany, or declare the variable TANDEM_LOW_DATA";
    return fixup->type->formula == FORMULA_JUMP ? "; use a longer jump" : "";
}

static bool compute(const struct link *link, size_t table, struct fixup *fixup) {
    if (!locate(link, table, fixup)) return false;
    if (fixup->type->formula == FORMULA_NONE) return true;
    size_t index = ELF64_R_SYM(fixup->relocation->r_info);
    if (!find_symbol(link, fixup, index) || !evaluate(link, table, fixup, index)) return false;
    if (fixup->type->formula == FORMULA_JUMP && fixup->value % 2)
        return refuse(link, fixup, "misaligned target; an instruction cannot be at 0x%lx",
                      (unsigned long)(fixup->place + fixup->value));
    if (fits(fixup)) return true;
    struct field_range range = loader_field_range(fixup->type->field, fixup->bytes);
    return refuse(link, fixup, "out of range; %ld is not within %ld to %ld%s", (long)fixup->value,
                  (long)range.least, (long)range.most, cure_for_range(fixup));
}

bool loader_compute(const struct link *link, size_t table, size_t index, struct fixup *fixup) {
    size_t count = 0;
    *fixup = (struct fixup){.relocation = loader_relocations(&link->object, table, &count) + index};
    return compute(link, table, fixup);
}
