// Lays a module out:  code | veneers | constructor lists | data | commons, copies and GOT entries.
#include "firmware/loader/link.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_PRIORITY = 65536, PIE_FLAG = 0x08000000 };

void *loader_allocate(struct link *link, size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) loader_refuse(link->error, "too little RAM is free to load it");
    return memory;
}

static bool too_large(struct link *link) {
    return loader_refuse(link->error, "it needs more than 1 GiB of memory");
}

static bool extend_to(struct link *link, uint64_t offset, uint64_t bytes, uint64_t alignment) {
    if (offset > MOST_MODULE_BYTES || bytes > MOST_MODULE_BYTES - offset ||
        alignment > MOST_MODULE_BYTES)
        return too_large(link);
    if (offset + bytes > link->bytes) link->bytes = (uint32_t)(offset + bytes);
    while (link->alignment < alignment)
        link->alignment *= 2;
    return true;
}

static bool append(struct link *link, uint64_t bytes, uint64_t alignment, uint32_t *offset) {
    uint64_t start = alignment ? loader_round_up(link->bytes, alignment) : link->bytes;
    *offset = (uint32_t)start;
    return extend_to(link, start, bytes, alignment);
}

static bool find_sections(struct link *link) {
    const struct object *object = &link->object;
    for (size_t i = 1; i < object->section_count; i++) {
        const Elf64_Shdr *header = &object->sections[i];
        struct section_plan *section = &link->sections[i];
        if (header->sh_type == SHT_RELA && !object->is_linked)
            link->sections[header->sh_info].table = (uint32_t)i;
        if (header->sh_size > MOST_MODULE_BYTES || header->sh_addralign > MOST_MODULE_BYTES)
            return too_large(link);
        section->is_loaded = header->sh_flags & SHF_ALLOC;
        section->bytes = (uint32_t)header->sh_size;
        section->alignment = (uint32_t)header->sh_addralign;
    }
    for (size_t i = 1; i < object->section_count; i++)
        if (link->sections[i].is_loaded && link->sections[i].table &&
            !loader_index_section(link, i))
            return false;
    return true;
}

// The search goes on from the last match, which makes it linear when the orders agree.
static const struct tandem_export *find_export(const struct tandem_exports *exports,
                                               const char *name, size_t *last_match) {
    for (; exports; exports = exports->next) {
        size_t at = *last_match;
        for (size_t left = exports->count; left; left--) {
            if (++at >= exports->count) at = 0;
            if (strcmp(exports->list[at].name, name) != 0) continue;
            *last_match = at;
            return &exports->list[at];
        }
    }
    return NULL;
}

static void note_needs(struct link *link, const Elf64_Rela *relocation) {
    const struct relocation_type *type = loader_relocation_type(ELF64_R_TYPE(relocation->r_info));
    size_t index = ELF64_R_SYM(relocation->r_info);
    if (!type || !index || index >= link->object.symbols.count) return;
    unsigned home = link->object.symbols.entries[index].st_shndx;
    struct symbol_plan *symbol = &link->symbols[index];
    switch (type->formula) {
    case FORMULA_ABSOLUTE: link->needs_low_ram |= type->field == FIELD_U && home != SHN_ABS; break;
    case FORMULA_GOT: symbol->needs |= NEEDS_GOT; break;
    case FORMULA_TLS_GOT:
    case FORMULA_TLS_GD: symbol->needs |= NEEDS_GOT | NEEDS_TLS_GOT; break;
    case FORMULA_JUMP:
        if (home == SHN_UNDEF && type->field != FIELD_U_I) symbol->needs |= NEEDS_VENEER;
        break;
    default: break;
    }
}

static void find_needs(struct link *link, const struct tandem_exports *exports) {
    const struct object *object = &link->object;
    for (size_t table = 1; table < object->section_count && !object->is_linked; table++) {
        if (!loader_table_is_loaded(link, table)) continue;
        size_t count = 0;
        const Elf64_Rela *relocations = loader_relocations(object, table, &count);
        for (size_t i = 0; i < count; i++)
            note_needs(link, &relocations[i]);
    }
    for (size_t i = 1, last_match = 0; i < object->symbols.count; i++) {
        if (object->symbols.entries[i].st_shndx != SHN_UNDEF) continue;
        struct symbol_plan *symbol = &link->symbols[i];
        symbol->export =
            find_export(exports, loader_symbol_name(object, &object->symbols, i), &last_match);
        if (!symbol->export) continue;
        enum tandem_export_kind kind = symbol->export->kind;
        if (kind != TANDEM_FUNCTION) symbol->needs &= ~NEEDS_VENEER;
        if (kind == TANDEM_FUNCTION && link->needs_low_ram) symbol->needs |= NEEDS_VENEER;
        if (kind == TANDEM_CONSTANT && link->needs_low_ram) symbol->needs |= NEEDS_COPY;
    }
}

static enum function_array array_of(const Elf64_Shdr *header) {
    switch (header->sh_type) {
    case SHT_PREINIT_ARRAY: return PREINIT_ARRAY;
    case SHT_INIT_ARRAY: return INIT_ARRAY;
    case SHT_FINI_ARRAY: return FINI_ARRAY;
    default: return FUNCTION_ARRAYS;
    }
}

static void note_array(struct link *link, size_t index) {
    enum function_array array = array_of(&link->object.sections[index]);
    if (array == FUNCTION_ARRAYS) return;
    const struct section_plan *section = &link->sections[index];
    struct span *span = &link->arrays[array];
    if (span->start == span->end) span->start = section->offset;
    span->end = section->offset + section->bytes;
}

// Sorts as the section should be placed, and holds its index in the low 16 bits. Code has rank 0.
static uint64_t order_of(const struct object *object, size_t index) {
    const Elf64_Shdr *header = &object->sections[index];
    if (header->sh_flags & SHF_EXECINSTR) return index;
    uint64_t rank = 1 + array_of(header), priority = DEFAULT_PRIORITY;
    const char *suffix = strrchr(loader_section_name(object, index), '.');
    if (array_of(header) != FUNCTION_ARRAYS && suffix && suffix[1] >= '0' && suffix[1] <= '9')
        priority = (uint16_t)strtoul(suffix + 1, NULL, 10);
    return rank << 40 | priority << 16 | index;
}

static int ascending(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool append_veneers(struct link *link) {
    for (size_t i = 1; i < link->object.symbols.count; i++)
        if (link->symbols[i].needs & NEEDS_VENEER &&
            !append(link, VENEER_BYTES, 4, &link->symbols[i].offset))
            return false;
    return true;
}

static bool append_sections(struct link *link, const uint64_t *order, bool code) {
    for (size_t i = 0; i < link->object.section_count; i++) {
        size_t index = (uint16_t)order[i];
        struct section_plan *section = &link->sections[index];
        if (!section->is_loaded || (order[i] == index) != code) continue;
        // Assembly source often leaves its sections unaligned, and is lucky with a linker.
        uint32_t least = code ? 2 : 8;
        if (!append(link, section->bytes, section->alignment < least ? least : section->alignment,
                    &section->offset))
            return false;
        note_array(link, index);
    }
    return true;
}

static bool append_symbol_data(struct link *link, size_t index) {
    const Elf64_Sym *entry = &link->object.symbols.entries[index];
    struct symbol_plan *symbol = &link->symbols[index];
    if (entry->st_shndx == SHN_COMMON &&
        !append(link, entry->st_size, entry->st_value, &symbol->offset))
        return false;
    if (symbol->needs & NEEDS_COPY && !append(link, symbol->export->bytes, 16, &symbol->offset))
        return false;
    uint32_t got = 0;
    if (symbol->needs & NEEDS_GOT &&
        !append(link, symbol->needs & NEEDS_TLS_GOT ? GOT_TLS_BYTES : 8, 8, &got))
        return false;
    symbol->got_word = got / 8;
    return true;
}

static bool lay_out_unlinked(struct link *link) {
    size_t count = link->object.section_count;
    uint64_t *order = loader_allocate(link, count, sizeof *order);
    if (!order) return false;
    for (size_t i = 0; i < count; i++)
        order[i] = order_of(&link->object, i);
    qsort(order, count, sizeof *order, ascending);
    bool fits = append_sections(link, order, true) && append_veneers(link) &&
                append_sections(link, order, false);
    free(order);
    for (size_t i = 1; fits && i < link->object.symbols.count; i++)
        fits = append_symbol_data(link, i);
    return fits;
}

static bool is_executable(const struct object *object) {
    for (size_t i = 1; i < object->section_count; i++) {
        const Elf64_Shdr *header = &object->sections[i];
        if (header->sh_type != SHT_DYNAMIC) continue;
        const Elf64_Dyn *entries = (const Elf64_Dyn *)(object->file + header->sh_offset);
        for (size_t n = 0; n < header->sh_size / sizeof *entries; n++)
            if (entries[n].d_tag == DT_FLAGS_1) return entries[n].d_un.d_val & PIE_FLAG;
    }
    return false;
}

// Its linker chose the distances. Only the thread-local block, which has no room there, is added.
static bool lay_out_linked(struct link *link) {
    const struct object *object = &link->object;
    uint64_t tls_start = UINT64_MAX;
    for (size_t i = 1; i < object->section_count; i++) {
        const Elf64_Shdr *header = &object->sections[i];
        if (!link->sections[i].is_loaded) continue;
        if (!extend_to(link, header->sh_addr, header->sh_size, header->sh_addralign)) return false;
        if (header->sh_flags & SHF_TLS && header->sh_addr < tls_start) tls_start = header->sh_addr;
        link->sections[i].offset = (uint32_t)header->sh_addr;
        note_array(link, i);
    }
    if (tls_start == UINT64_MAX) return true;
    if (!append(link, 0, link->alignment, &link->tls_offset)) return false;
    for (size_t i = 1; i < object->section_count; i++) {
        struct section_plan *section = &link->sections[i];
        if (!section->is_loaded || !(object->sections[i].sh_flags & SHF_TLS)) continue;
        section->offset += link->tls_offset - (uint32_t)tls_start;
        if (!extend_to(link, section->offset, section->bytes, 1)) return false;
    }
    if (is_executable(object)) link->bytes_at_tp = link->bytes - link->tls_offset;
    return true;
}

bool loader_plan(struct link *link, const struct tandem_exports *exports) {
    if (link->object.header->e_type != ET_REL && !link->object.is_linked)
        return loader_refuse(link->error, "already linked for fixed addresses; make an object with "
                                          "`tandem cc -c`");
    link->alignment = 16;
    link->sections = loader_allocate(link, link->object.section_count, sizeof *link->sections);
    link->symbols = loader_allocate(link, link->object.symbols.count, sizeof *link->symbols);
    if (!link->sections || !link->symbols || !find_sections(link)) return false;
    find_needs(link, exports);
    return link->object.is_linked ? lay_out_linked(link) : lay_out_unlinked(link);
}

bool loader_table_is_loaded(const struct link *link, size_t table) {
    const Elf64_Shdr *header = &link->object.sections[table];
    return header->sh_type == SHT_RELA &&
           link->sections[link->object.is_linked ? table : header->sh_info].is_loaded;
}

void loader_refuse_low_ram(const struct link *link, uint64_t free_bytes) {
    loader_refuse(link->error,
                  "it uses absolute addresses (lui, %%hi), so it must go in the "
                  "low RAM, but it needs %lu bytes and %lu are free; compile it with "
                  "-mcmodel=medany, or write `la` in assembly",
                  (unsigned long)link->bytes, (unsigned long)free_bytes);
}

void loader_close(struct link *link) {
    for (size_t i = 0; link->sections && i < link->object.section_count; i++) {
        free(link->sections[i].deletions);
        free(link->sections[i].high_parts);
    }
    free(link->sections);
    free(link->symbols);
}
