#include "firmware/loader/guest/install.h"

#include <string.h>

typedef void (*function)(void);

bool loader_install(const struct link *link) {
    uint8_t *memory = (uint8_t *)link->base;
    if (!loader_fill(link, memory)) return false;
    for (size_t i = 1; i < link->object.symbols.count; i++) {
        const struct symbol_plan *symbol = &link->symbols[i];
        if (symbol->needs & NEEDS_COPY)
            memcpy(memory + symbol->offset, (void *)symbol->export->address, symbol->export->bytes);
    }
    __asm__ volatile("fence.i" : : : "memory");
    return true;
}

static function *entry_at(const struct link *link, uint32_t offset) {
    return (function *)(link->base + offset);
}

void loader_construct(const struct link *link) {
    for (const struct span *span = link->arrays; span <= &link->arrays[INIT_ARRAY]; span++)
        for (function *next = entry_at(link, span->start); next < entry_at(link, span->end); next++)
            (*next)();
}

struct destructors loader_destructors(const struct link *link) {
    const struct span *span = &link->arrays[FINI_ARRAY];
    return (struct destructors){entry_at(link, span->start), entry_at(link, span->end)};
}

void loader_destruct(struct destructors destructors) {
    while (destructors.end > destructors.start)
        (*--destructors.end)();
}
