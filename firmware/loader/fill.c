// Writes a module's bytes.
#include "firmware/loader/link.h"

#include <string.h>

enum { NOP = 0x00000013, C_NOP = 0x0001, AUIPC_TO_LUI = 0x20 };

// auipc t1, 0; jr 0(t1). The psABI lets what lies between a call and its target change t1.
#define VENEER 0x0003006700000317U

static void put(uint8_t *place, size_t bytes, uint64_t value) {
    loader_field_write(FIELD_BITS64, place, bytes, value);
}

void loader_apply(const struct fixup *fixup, uint8_t *contents) {
    if (!fixup->bytes) return;
    uint8_t *place = contents + fixup->placed_offset;
    enum formula formula = fixup->type->formula;
    uint64_t value = fixup->value;
    if ((formula == FORMULA_ADD || formula == FORMULA_SUBTRACT) && !fixup->partner)
        value += loader_field_read(fixup->type->field, place, fixup->bytes);
    if (fixup->becomes_lui) *place |= AUIPC_TO_LUI;
    loader_field_write(fixup->type->field, place, fixup->bytes, value);
}

static void copy_section(const struct section_plan *section, const uint8_t *from, uint8_t *to) {
    uint8_t *end = to + section->bytes;
    uint32_t done = 0;
    for (uint32_t i = 0; i < section->deletion_count; i++) {
        const struct deletion *deletion = &section->deletions[i];
        memcpy(to, from + done, deletion->padding - done);
        to += deletion->padding - done;
        // The cut may fall inside a no-op, so those that stay are written anew.
        for (uint32_t left = deletion->start - deletion->padding; left;) {
            uint32_t bytes = left < 4 ? 2 : 4;
            put(to, bytes, bytes == 2 ? C_NOP : NOP);
            to += bytes, left -= bytes;
        }
        done = deletion->end;
    }
    memcpy(to, from + done, (size_t)(end - to));
}

void loader_copy_sections(const struct link *link, uint8_t *memory) {
    memset(memory, 0, link->bytes);
    for (size_t i = 1; i < link->object.section_count; i++) {
        const Elf64_Shdr *header = &link->object.sections[i];
        const struct section_plan *section = &link->sections[i];
        if (section->is_loaded && header->sh_type != SHT_NOBITS)
            copy_section(section, link->object.file + header->sh_offset, memory + section->offset);
    }
}

// The firmware and all memory that can hold a module lie within an auipc's reach of each other.
static void fill_veneer(const struct link *link, const struct symbol_plan *symbol,
                        uint8_t *memory) {
    uint8_t *veneer = memory + symbol->offset;
    put(veneer, VENEER_BYTES, symbol->export ? VENEER : VENEER | AUIPC_TO_LUI);
    if (symbol->export)
        loader_field_write(FIELD_U_I, veneer, VENEER_BYTES,
                           symbol->export->address - link->base - symbol->offset);
}

static void fill_got_entry(const struct link *link, size_t index, uint8_t *memory) {
    uint8_t *entry = memory + (size_t)link->symbols[index].got_word * 8;
    uint64_t address = loader_symbol_address(link, index);
    put(entry + GOT_ADDRESS, 8, address);
    if (!(link->symbols[index].needs & NEEDS_TLS_GOT)) return;
    put(entry + GOT_TP_OFFSET, 8, address - link->thread_pointer);
    put(entry + GOT_TLS_INDEX, 8, TLS_MODULE);
    put(entry + GOT_TLS_INDEX + 8, 8, address - link->thread_pointer - TLS_DTV_OFFSET);
}

// Without `memory` it only checks.
static bool relocate(const struct link *link, uint8_t *memory) {
    for (size_t table = 1; table < link->object.section_count; table++) {
        if (!loader_table_is_loaded(link, table)) continue;
        size_t count = 0;
        const Elf64_Rela *relocations = loader_relocations(&link->object, table, &count);
        for (size_t i = 0; i < count; i++) {
            // Half of all relocations are these, which ask for nothing.
            if (ELF64_R_TYPE(relocations[i].r_info) == TYPE_RELAX) continue;
            struct fixup fixup;
            if (!loader_compute(link, table, i, &fixup)) return false;
            if (memory) loader_apply(&fixup, memory + link->sections[fixup.section].offset);
        }
    }
    return true;
}

bool loader_check(const struct link *link) {
    return relocate(link, NULL);
}

bool loader_fill(const struct link *link, uint8_t *memory) {
    loader_copy_sections(link, memory);
    for (size_t i = 1; i < link->object.symbols.count; i++) {
        if (link->symbols[i].needs & NEEDS_VENEER) fill_veneer(link, &link->symbols[i], memory);
        if (link->symbols[i].needs & NEEDS_GOT) fill_got_entry(link, i, memory);
    }
    return relocate(link, memory);
}
