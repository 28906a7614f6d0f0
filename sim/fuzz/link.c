// A listing as an ELF file: one segment, and the named labels as symbols.
#include "sim/fuzz/encode.h"
#include "sim/fuzz/listing.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 16, SYMBOLS = 1, STRINGS = 2 };

typedef struct {
    Elf64_Ehdr header;
    Elf64_Phdr segment;
    Elf64_Shdr sections[3];
    Elf64_Sym symbols[1 + NAMED_LABELS];
    char strings[1 + NAMED_LABELS][NAME_BYTES];
    uint8_t image[];
} elf_file_t;

static void describe(elf_file_t *file, const listing_t *listing) {
    file->header = (Elf64_Ehdr){
        .e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
        .e_type = ET_EXEC,
        .e_machine = EM_RISCV,
        .e_version = EV_CURRENT,
        .e_entry = TANDEM_RAM_BASE,
        .e_phoff = offsetof(elf_file_t, segment),
        .e_shoff = offsetof(elf_file_t, sections),
        .e_ehsize = sizeof file->header,
        .e_phentsize = sizeof file->segment,
        .e_phnum = 1,
        .e_shentsize = sizeof *file->sections,
        .e_shnum = COUNT(file->sections),
    };
    file->segment = (Elf64_Phdr){.p_type = PT_LOAD,
                                 .p_offset = offsetof(elf_file_t, image),
                                 .p_paddr = TANDEM_RAM_BASE,
                                 .p_filesz = listing->size,
                                 .p_memsz = listing->size};
    file->sections[SYMBOLS] = (Elf64_Shdr){.sh_type = SHT_SYMTAB,
                                           .sh_offset = offsetof(elf_file_t, symbols),
                                           .sh_size = sizeof file->symbols,
                                           .sh_link = STRINGS};
    file->sections[STRINGS] = (Elf64_Shdr){.sh_type = SHT_STRTAB,
                                           .sh_offset = offsetof(elf_file_t, strings),
                                           .sh_size = sizeof file->strings};
    for (label_t label = 0; label < NAMED_LABELS; label++) {
        strcpy(file->strings[1 + label], label_name(label).text);
        file->symbols[1 + label] =
            (Elf64_Sym){.st_name = (1 + label) * NAME_BYTES,
                        .st_shndx = SHN_ABS,
                        .st_value = TANDEM_RAM_BASE + listing->places[label]};
    }
}

program_t *listing_link(listing_t *listing, const char *name) {
    listing_lay_out(listing);
    const size_t size = sizeof(elf_file_t) + listing->size;
    elf_file_t *file = allocated(calloc(1, size + 1));
    describe(file, listing);
    for (const item_t *item = listing->items; item < listing->items + listing->count; item++) {
        uint64_t bytes = item_bytes(listing, item);
        if (item_is_padding(item))
            for (uint32_t i = 0; i < item->size; i += 2)
                file->image[item->at + i] = C_NOP;
        else if (item->kind == ITEM_SERIES)
            for (uint32_t i = 0; i < item->size; i += 8, bytes += item->offset)
                memcpy(&file->image[item->at + i], &bytes, 8);
        else if (item->kind != ITEM_PLACE)
            memcpy(&file->image[item->at], &bytes, item->size);
    }
    return program_of((contents_t){(char *)file, size}, name);
}
