#include "firmware/loader/object.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SECTION_RELR = 19, FLOAT_ABI_FLAGS = 0x6, RVE_FLAG = 0x8 };

bool loader_refuse(struct tandem_load_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

static bool damaged(struct tandem_load_error *error, const char *part, size_t index) {
    return loader_refuse(error,
                         "the file is cut short or damaged (%s %lu); compile or copy it again",
                         part, (unsigned long)index);
}

static bool lies_within(uint64_t offset, uint64_t size, size_t bytes) {
    return offset <= bytes && size <= bytes - offset;
}

// The size of a section that is a string table, else 0.
static size_t string_bytes(const struct object *object, size_t index) {
    if (index >= object->section_count) return 0;
    const Elf64_Shdr *section = &object->sections[index];
    bool valid = section->sh_type == SHT_STRTAB && section->sh_size &&
                 !object->file[section->sh_offset + section->sh_size - 1];
    return valid ? section->sh_size : 0;
}

static const char *strings(const struct object *object, size_t index) {
    return (const char *)object->file + object->sections[index].sh_offset;
}

static bool open_header(struct object *object, size_t bytes, struct tandem_load_error *error) {
    const Elf64_Ehdr *header = object->header;
    if (bytes < SELFMAG || memcmp(object->file, ELFMAG, SELFMAG) != 0)
        return loader_refuse(error, "not an ELF file; make an object with `tandem cc -c`");
    if (bytes < sizeof *header) return damaged(error, "length", bytes);
    if (header->e_ident[EI_CLASS] != ELFCLASS64 || header->e_ident[EI_DATA] != ELFDATA2LSB ||
        header->e_machine != EM_RISCV)
        return loader_refuse(error, "not compiled for RV64; compile it with `tandem cc -c`");
    if (!header->e_shnum || header->e_shnum >= SHN_LORESERVE)
        return loader_refuse(error, "it has no section table, or more than %d sections",
                             SHN_LORESERVE - 1);
    if (header->e_shentsize != sizeof(Elf64_Shdr) || header->e_shoff % 8 ||
        !lies_within(header->e_shoff, header->e_shnum * sizeof(Elf64_Shdr), bytes))
        return damaged(error, "length", bytes);
    object->sections = (const Elf64_Shdr *)(object->file + header->e_shoff);
    object->section_count = header->e_shnum;
    object->is_linked = header->e_type == ET_DYN;
    return true;
}

static bool section_is_sound(const struct object *object, const Elf64_Shdr *section, size_t bytes) {
    uint32_t type = section->sh_type;
    if (section->sh_addralign & (section->sh_addralign - 1)) return false;
    if (type == SHT_NOBITS) return true;
    if (!lies_within(section->sh_offset, section->sh_size, bytes)) return false;
    if (type == SHT_RELA && section->sh_info >= object->section_count) return false;
    bool is_table =
        type == SHT_RELA || type == SHT_SYMTAB || type == SHT_DYNSYM || type == SHT_DYNAMIC;
    return !is_table || section->sh_offset % 8 == 0;
}

static bool open_symbols(const struct object *object, size_t index, struct symbol_table *table,
                         struct tandem_load_error *error) {
    const Elf64_Shdr *section = &object->sections[index];
    size_t name_bytes = string_bytes(object, section->sh_link);
    if (!name_bytes) return damaged(error, "section", index);
    *table = (struct symbol_table){(const Elf64_Sym *)(object->file + section->sh_offset),
                                   section->sh_size / sizeof(Elf64_Sym),
                                   strings(object, section->sh_link)};
    for (size_t i = 0; i < table->count; i++) {
        const Elf64_Sym *symbol = &table->entries[i];
        unsigned home = symbol->st_shndx;
        if (symbol->st_name >= name_bytes ||
            (home >= object->section_count && home != SHN_ABS && home != SHN_COMMON))
            return damaged(error, "symbol", i);
    }
    return true;
}

bool loader_open(struct object *object, const void *file, size_t bytes,
                 struct tandem_load_error *error) {
    *object = (struct object){.file = file, .header = file};
    if (!open_header(object, bytes, error)) return false;
    for (size_t i = 0; i < object->section_count; i++)
        if (!section_is_sound(object, &object->sections[i], bytes))
            return damaged(error, "section", i);

    size_t name_bytes = string_bytes(object, object->header->e_shstrndx), full = 0, dynamic = 0;
    for (size_t i = 0; i < object->section_count; i++) {
        uint32_t type = object->sections[i].sh_type;
        if (object->sections[i].sh_name >= name_bytes) return damaged(error, "section", i);
        if (type == SHT_REL || type == SECTION_RELR)
            return loader_refuse(error, "%.60s holds packed relocations; link it without them",
                                 loader_section_name(object, i));
        if (type == SHT_SYMTAB) full = i;
        if (type == SHT_DYNSYM) dynamic = i;
    }
    if (full && !open_symbols(object, full, &object->labels, error)) return false;
    if (!object->is_linked)
        object->symbols = object->labels;
    else if (dynamic && !open_symbols(object, dynamic, &object->symbols, error))
        return false;
    if (!full) object->labels = object->symbols;
    return true;
}

const char *loader_abi_name(uint32_t flags) {
    static const char *const names[] = {"lp64", "lp64f", "lp64d", "lp64q"};
    return flags & RVE_FLAG ? "lp64e" : names[(flags & FLOAT_ABI_FLAGS) >> 1];
}

const char *loader_section_name(const struct object *object, size_t section) {
    return strings(object, object->header->e_shstrndx) + object->sections[section].sh_name;
}

const char *loader_symbol_name(const struct object *object, const struct symbol_table *table,
                               size_t symbol) {
    if (symbol >= table->count) return "";
    const Elf64_Sym *entry = &table->entries[symbol];
    if (ELF64_ST_TYPE(entry->st_info) == STT_SECTION && entry->st_shndx < object->section_count)
        return loader_section_name(object, entry->st_shndx);
    return table->names + entry->st_name;
}
