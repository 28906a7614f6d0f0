// Turns an object into the bytes that belong at some address. It touches no memory but its own and
// the caller's buffer, so the same code runs in firmware and on the host.
//
//     loader_open, loader_plan, set `base`, loader_check, loader_fill, loader_close
#ifndef LOADER_LINK_H
#define LOADER_LINK_H

#include "firmware/include/tandem/platform.h"
#include "firmware/loader/object.h"
#include "firmware/loader/relocation.h"

enum { MOST_MODULE_BYTES = 1 << 30, VENEER_BYTES = 8 };

// Bytes that an ALIGN relocation removes from a section.
struct deletion {
    uint32_t padding; // where its no-ops start
    uint32_t start, end;
    uint32_t removed_before;
};

struct section_plan {
    bool is_loaded;
    uint32_t offset; // from the base
    uint32_t bytes;  // after the deletions
    uint32_t alignment;
    uint32_t table; // the section that holds its relocations, or 0
    uint32_t deletion_count, high_part_count;
    struct deletion *deletions;
    const Elf64_Rela **high_parts; // by offset: what a PCREL_LO12 may be paired with
};

enum symbol_need { NEEDS_VENEER = 1, NEEDS_COPY = 2, NEEDS_GOT = 4, NEEDS_TLS_GOT = 8 };

// The words of a symbol's entry in the global offset table. Most symbols have only the first.
enum { GOT_ADDRESS = 0, GOT_TP_OFFSET = 8, GOT_TLS_INDEX = 16, GOT_TLS_BYTES = 32 };

struct symbol_plan {
    const struct tandem_export *export;
    uint32_t offset; // of its veneer, its copy or its common block
    uint32_t got_word : 28;
    uint32_t needs : 4;
};

enum function_array { PREINIT_ARRAY, INIT_ARRAY, FINI_ARRAY, FUNCTION_ARRAYS };

struct span {
    uint32_t start, end;
};

struct link {
    struct object object;
    struct tandem_load_error *error;

    // What loader_plan finds, none of which depends on addresses.
    struct section_plan *sections;
    struct symbol_plan *symbols;
    uint32_t bytes, alignment;
    bool needs_low_ram;
    uint32_t tls_offset; // of a linked file's thread-local block
    // A PIE's code expects that block at tp, so whoever runs it makes this much room, and copies
    // it.
    uint32_t bytes_at_tp;
    struct span arrays[FUNCTION_ARRAYS];

    // What the caller then sets.
    uint64_t base;
    uint64_t thread_pointer;
    bool low_ram_is_alias; // of the main RAM, so that every variable has a low address too
};

// One relocation, worked out.
struct fixup {
    const struct relocation_type *type;
    const Elf64_Rela *relocation;
    const Elf64_Rela *partner; // the high part of a PCREL_LO12, or the SET of a SUB_ULEB128
    size_t section;
    uint64_t offset;        // in that section, as in the file
    uint64_t placed_offset; // after the deletions
    size_t bytes;
    uint64_t place, symbol, got_entry; // P, S and G
    uint64_t value;                    // but for V, which only the bytes at the place can give
    bool uses_veneer;
    bool becomes_lui; // an auipc that could not reach the address 0 of an absent weak symbol
};

// Starts from an open `object` and `error`. Whatever it gives, call loader_close in the end.
bool loader_plan(struct link *link, const struct tandem_exports *exports);
void loader_close(struct link *link);

// Says that the module is larger than what is free in the low RAM, and gives the cure.
void loader_refuse_low_ram(const struct link *link, uint64_t free_bytes);

// Whether every relocation can be applied.
bool loader_check(const struct link *link);

// Writes `link->bytes` bytes, all but the copies of constants. It cannot fail after loader_check.
bool loader_fill(const struct link *link, uint8_t *memory);

// The steps of those two, for one relocation or one table. `contents` is the relocated section's.
bool loader_compute(const struct link *link, size_t table, size_t index, struct fixup *fixup);
void loader_apply(const struct fixup *fixup, uint8_t *contents);
void loader_copy_sections(const struct link *link, uint8_t *memory);
bool loader_table_is_loaded(const struct link *link, size_t table);

// Where the byte at `offset` in a section goes once the deletions are made.
uint64_t loader_placed_offset(const struct section_plan *section, uint64_t offset);

// The address of an entry of `object.labels`, or 0 if it is undefined.
uint64_t loader_label_address(const struct link *link, size_t label);

// The address that the module uses for an entry of `object.symbols`.
uint64_t loader_symbol_address(const struct link *link, size_t symbol);

// The index in `object.labels` of the definition with this name, a global one if any, or 0.
size_t loader_find_label(const struct object *object, const char *name);

// Where a program starts: `_start`, else `main`, else a linked file's entry. 0 if it has none.
size_t loader_entry_label(const struct object *object);
uint64_t loader_entry(const struct link *link);

static inline uint64_t loader_round_up(uint64_t address, uint64_t alignment) {
    return (address + alignment - 1) & ~(alignment - 1);
}

static inline uint64_t loader_low_alias(uint64_t address) {
    return address - TANDEM_RAM + TANDEM_LOW_RAM;
}

// Finds a section's deletions and high parts.
bool loader_index_section(struct link *link, size_t section);

// Zeroed memory, or NULL with the error set.
void *loader_allocate(struct link *link, size_t count, size_t size);

#endif
