// Plug-ins: finding memory for them, and their symbols afterwards.
#include "firmware/loader/guest/install.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <tandem/board.h>

struct definition {
    const char *name;
    void *address;
};

struct tandem_module {
    struct tandem_module *next_low;
    uintptr_t start, end;
    void *heap_block; // NULL in a low RAM of its own
    struct destructors destructors;
    size_t definition_count;
    struct definition definitions[]; // followed by their names
};

extern char __low_ram_free[];

static struct tandem_module *low_modules; // in order of address

static bool is_public(const Elf64_Sym *label) {
    return label->st_shndx != SHN_UNDEF && ELF64_ST_BIND(label->st_info) != STB_LOCAL;
}

static struct tandem_module *new_module(struct link *link) {
    const struct symbol_table *labels = &link->object.labels;
    size_t count = 0, bytes = sizeof(struct tandem_module);
    for (size_t i = 1; i < labels->count; i++) {
        if (!is_public(&labels->entries[i])) continue;
        count++;
        bytes +=
            sizeof(struct definition) + strlen(loader_symbol_name(&link->object, labels, i)) + 1;
    }
    struct tandem_module *module = loader_allocate(link, 1, bytes);
    if (module) module->definition_count = count;
    return module;
}

static void record_definitions(struct tandem_module *module, const struct link *link) {
    const struct symbol_table *labels = &link->object.labels;
    struct definition *next = module->definitions;
    char *names = (char *)&module->definitions[module->definition_count];
    for (size_t i = 1; i < labels->count; i++) {
        if (!is_public(&labels->entries[i])) continue;
        *next++ = (struct definition){names, (void *)loader_label_address(link, i)};
        names = stpcpy(names, loader_symbol_name(&link->object, labels, i)) + 1;
    }
}

// Takes the first gap that is large enough. Gives the link in the list at which the module belongs.
static struct tandem_module **place_low(struct tandem_module *module, const struct link *link) {
    uintptr_t start = (uintptr_t)__low_ram_free, largest = 0;
    for (struct tandem_module **after = &low_modules;; after = &(*after)->next_low) {
        uintptr_t end = *after ? (*after)->start : TANDEM_LOW_RAM + tandem_low_ram_bytes();
        module->start = loader_round_up(start, link->alignment);
        uintptr_t room = end > module->start ? end - module->start : 0;
        if (link->bytes <= room) return after;
        if (room > largest) largest = room;
        if (!*after) break;
        start = (*after)->end;
    }
    loader_refuse_low_ram(link, largest);
    return NULL;
}

static bool place_on_heap(struct tandem_module *module, const struct link *link) {
    module->heap_block = memalign(link->alignment, link->bytes);
    if (!module->heap_block)
        return loader_refuse(link->error, "it needs %lu bytes, and too little RAM is free",
                             (unsigned long)link->bytes);
    module->start = (uintptr_t)module->heap_block;
    if (link->needs_low_ram) module->start = loader_low_alias(module->start);
    return true;
}

static bool check_abi(const struct link *link) {
#ifdef __riscv_float_abi_double
    const char *own = "lp64d";
#else
    const char *own = "lp64";
#endif
    const char *abi = loader_abi_name(link->object.header->e_flags);
    return !strcmp(abi, own) ||
           loader_refuse(
               link->error,
               "compiled for the %s ABI, and the firmware uses %s; compile it with -mabi=%s", abi,
               own, own);
}

static bool check_thread_locals(const struct link *link) {
    return !link->bytes_at_tp ||
           loader_refuse(link->error, "a PIE's thread-local variables would overlap the "
                                      "firmware's; link it with -shared, or load it unlinked");
}

static struct tandem_module *load_planned(struct link *link) {
    struct tandem_module *module = new_module(link), **position = NULL;
    if (!module) return NULL;
    link->low_ram_is_alias = link->needs_low_ram && tandem_low_ram_is_alias();
    bool placed = link->needs_low_ram && !link->low_ram_is_alias
                      ? (position = place_low(module, link)) != NULL
                      : place_on_heap(module, link);
    link->base = module->start;
    if (!placed || !loader_check(link) || !loader_install(link)) {
        free(module->heap_block);
        free(module);
        return NULL;
    }
    module->end = module->start + link->bytes;
    if (position) {
        module->next_low = *position;
        *position = module;
    }
    record_definitions(module, link);
    module->destructors = loader_destructors(link);
    loader_construct(link);
    return module;
}

struct tandem_module *tandem_load(const void *file, size_t bytes,
                                  const struct tandem_exports *exports,
                                  struct tandem_load_error *error) {
    struct link link = {.error = error, .thread_pointer = (uintptr_t)__builtin_thread_pointer()};
    void *aligned = NULL;
    if ((uintptr_t)file % 8) {
        aligned = loader_allocate(&link, 1, bytes);
        if (!aligned) return NULL;
        file = memcpy(aligned, file, bytes);
    }
    bool planned = loader_open(&link.object, file, bytes, error) && check_abi(&link) &&
                   loader_plan(&link, exports) && check_thread_locals(&link);
    struct tandem_module *module = planned ? load_planned(&link) : NULL;
    loader_close(&link);
    free(aligned);
    return module;
}

void *tandem_module_symbol(const struct tandem_module *module, const char *name) {
    for (size_t i = 0; i < module->definition_count; i++)
        if (!strcmp(module->definitions[i].name, name)) return module->definitions[i].address;
    return NULL;
}

void tandem_unload(struct tandem_module *module) {
    if (!module) return;
    loader_destruct(module->destructors);
    for (struct tandem_module **link = &low_modules; *link; link = &(*link)->next_low)
        if (*link == module) {
            *link = module->next_low;
            break;
        }
    free(module->heap_block);
    free(module);
}
