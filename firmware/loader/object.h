// An ELF file in memory. Once it is open, its sections, names and symbols need no more checking.
#ifndef LOADER_OBJECT_H
#define LOADER_OBJECT_H

#include "firmware/include/tandem/loader.h"

#include <elf.h>
#include <stdbool.h>

struct symbol_table {
    const Elf64_Sym *entries;
    size_t count;
    const char *names;
};

struct object {
    const uint8_t *file;
    const Elf64_Ehdr *header;
    const Elf64_Shdr *sections;
    size_t section_count;
    bool is_linked;              // a PIE or a shared object
    struct symbol_table symbols; // the table that relocations index
    struct symbol_table labels;  // the fullest table
};

// `file` must be 8-byte aligned.
bool loader_open(struct object *object, const void *file, size_t bytes,
                 struct tandem_load_error *error);

// The calling convention that an ELF header's flags name, as -mabi spells it.
const char *loader_abi_name(uint32_t flags);

const char *loader_section_name(const struct object *object, size_t section);

// A section symbol has its section's name.
const char *loader_symbol_name(const struct object *object, const struct symbol_table *table,
                               size_t symbol);

static inline const Elf64_Rela *loader_relocations(const struct object *object, size_t table,
                                                   size_t *count) {
    const Elf64_Shdr *section = &object->sections[table];
    *count = section->sh_size / sizeof(Elf64_Rela);
    return (const Elf64_Rela *)(object->file + section->sh_offset);
}

// Writes the sentence, and gives false.
__attribute__((format(printf, 2, 3))) bool loader_refuse(struct tandem_load_error *error,
                                                         const char *format, ...);

#endif
