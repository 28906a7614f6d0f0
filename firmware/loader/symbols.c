// Where each symbol ends up.
#include "firmware/loader/link.h"

#include <string.h>

static uint64_t definition_address(const struct link *link, const Elf64_Sym *entry) {
    if (entry->st_shndx == SHN_UNDEF || entry->st_shndx == SHN_COMMON) return 0;
    if (entry->st_shndx == SHN_ABS) return entry->st_value;
    const struct section_plan *section = &link->sections[entry->st_shndx];
    if (!section->is_loaded) return entry->st_value; // an offset, as debug information wants it
    if (!link->object.is_linked)
        return link->base + section->offset + loader_placed_offset(section, entry->st_value);
    bool is_thread_local = ELF64_ST_TYPE(entry->st_info) == STT_TLS;
    return link->base + (is_thread_local ? link->tls_offset : 0) + entry->st_value;
}

uint64_t loader_symbol_address(const struct link *link, size_t index) {
    if (!index) return 0;
    const Elf64_Sym *entry = &link->object.symbols.entries[index];
    const struct symbol_plan *symbol = &link->symbols[index];
    if (entry->st_shndx == SHN_COMMON) return link->base + symbol->offset;
    if (!symbol->export) return definition_address(link, entry);

    uint64_t address = symbol->export->address;
    if (!link->needs_low_ram) return address;
    // Every use sees the same stand-in, so that pointers compare equal within the module.
    if (symbol->needs & (NEEDS_VENEER | NEEDS_COPY)) return link->base + symbol->offset;
    bool has_alias =
        link->low_ram_is_alias && address >= TANDEM_RAM && ELF64_ST_TYPE(entry->st_info) != STT_TLS;
    return has_alias ? loader_low_alias(address) : address;
}

uint64_t loader_label_address(const struct link *link, size_t label) {
    const Elf64_Sym *entry = &link->object.labels.entries[label];
    if (entry->st_shndx == SHN_COMMON && !link->object.is_linked)
        return loader_symbol_address(link, label);
    return definition_address(link, entry);
}

size_t loader_find_label(const struct object *object, const char *name) {
    // A table lists its global symbols last.
    for (size_t i = object->labels.count; i-- > 1;) {
        const Elf64_Sym *entry = &object->labels.entries[i];
        if (entry->st_shndx != SHN_UNDEF && ELF64_ST_TYPE(entry->st_info) != STT_FILE &&
            !strcmp(object->labels.names + entry->st_name, name))
            return i;
    }
    return 0;
}

size_t loader_entry_label(const struct object *object) {
    size_t label = loader_find_label(object, "_start");
    return label ? label : loader_find_label(object, "main");
}

uint64_t loader_entry(const struct link *link) {
    size_t label = loader_entry_label(&link->object);
    if (label) return loader_label_address(link, label);
    uint64_t entry = link->object.header->e_entry;
    return link->object.is_linked && entry ? link->base + entry : 0;
}
