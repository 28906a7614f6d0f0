// Gives the image the symbols and debug information of the object, at the addresses that it will
// have, so that reports name its functions and source lines.
#include "sim/program/program.h"
#include "sim/relocs/staged.h"
#include "sim/support/message.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool is_plain_name(const char *name) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789.$";
    return *name && !strchr(".$0123456789", *name) && !name[strspn(name, plain)];
}

static void write_symbol(const char *name, uint64_t offset, uint64_t size, unsigned type,
                         FILE *out) {
    fprintf(out, ".set \"%s\", .Lmodule + %" PRIu64 "\n.size \"%s\", %" PRIu64 "\n", name, offset,
            name, size);
    if (type == STT_FUNC || type == STT_OBJECT)
        fprintf(out, ".type \"%s\", @%s\n", name, type == STT_FUNC ? "function" : "object");
}

static bool names_a_source(const struct symbol_table *labels) {
    for (size_t i = 1; i < labels->count; i++)
        if (ELF64_ST_TYPE(labels->entries[i].st_info) == STT_FILE) return true;
    return false;
}

static void write_symbols(const struct link *link, FILE *out) {
    fprintf(out, ".section .module, \"awx\", @nobits\n.Lmodule: .fill %" PRIu32 "\n", link->bytes);
    const struct symbol_table *labels = &link->object.labels;
    for (size_t i = 1; i < labels->count; i++) {
        const char *name = loader_symbol_name(&link->object, labels, i);
        uint64_t offset = loader_label_address(link, i) - link->base;
        if (offset > link->bytes || !is_plain_name(name)) continue;
        const Elf64_Sym *label = &labels->entries[i];
        uint64_t size = label->st_size;
        if (label->st_shndx < link->object.section_count) {
            const struct section_plan *section = &link->sections[label->st_shndx];
            size = loader_placed_offset(section, label->st_value + size) -
                   loader_placed_offset(section, label->st_value);
        }
        write_symbol(name, offset, size, ELF64_ST_TYPE(label->st_info), out);
    }
    const struct symbol_table *symbols = &link->object.symbols;
    for (size_t i = 1; i < symbols->count; i++) {
        const char *name = loader_symbol_name(&link->object, symbols, i);
        if (link->symbols[i].needs & NEEDS_VENEER && is_plain_name(name))
            write_symbol(phrase("%s" VENEER_SUFFIX, name).text, link->symbols[i].offset,
                         VENEER_BYTES, STT_FUNC, out);
    }
    // A compiler names its source in every object, so one that names none is assembly. It is marked
    // as the assembler would mark it, which --check-abi looks for.
    if (!names_a_source(labels)) write_symbol("$x", 0, 0, STT_NOTYPE, out);
}

// A relocation that fails here costs one wrong entry in the debug information, and no more.
static void write_section(const struct link *link, size_t index, FILE *out) {
    const Elf64_Shdr *header = &link->object.sections[index];
    uint8_t *contents = allocated(malloc(header->sh_size + 1));
    memcpy(contents, link->object.file + header->sh_offset, header->sh_size);
    size_t table = link->sections[index].table, count = 0;
    if (table) loader_relocations(&link->object, table, &count);
    for (size_t i = 0; i < count; i++) {
        struct fixup fixup;
        if (loader_compute(link, table, i, &fixup)) loader_apply(&fixup, contents);
    }
    fprintf(out, ".section %s, \"\"\n", loader_section_name(&link->object, index));
    write_bytes(contents, header->sh_size, out);
    free(contents);
}

static bool is_debug_section(const struct link *link, size_t index) {
    const char *name = loader_section_name(&link->object, index);
    return link->object.sections[index].sh_type == SHT_PROGBITS &&
           !link->sections[index].is_loaded && !strncmp(name, ".debug_", strlen(".debug_")) &&
           is_plain_name(name + 1);
}

void staged_write_debug(const staged_t *staged, FILE *out) {
    const struct link *link = &staged->link;
    write_symbols(link, out);
    // The addresses in a linked file's debug information no longer have relocations.
    if (link->object.is_linked) return;
    for (size_t i = 1; i < link->object.section_count; i++)
        if (link->object.sections[i].sh_flags & SHF_COMPRESSED) return;
    for (size_t i = 1; i < link->object.section_count; i++)
        if (is_debug_section(link, i)) write_section(link, i, out);
}
