#include "memory.h"

#include <sys/mman.h>

void *pages_map(size_t bytes) {
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED) return NULL;
    // With huge pages, a guest that touches a byte here and there would cost 2 MiB for each.
    madvise(pages, bytes, MADV_NOHUGEPAGE);
    return pages;
}

void pages_unmap(void *pages, size_t bytes) {
    if (pages) munmap(pages, bytes);
}

bool memory_init(memory_t *memory, const tandem_config_t *config) {
    bool low_ram_is_ram = config->pipeline == TANDEM_PIPELINE_TINY;
    *memory = (memory_t){
        .ram_bytes = config->ram_bytes,
        .low_ram_offset = low_ram_is_ram ? 0 : config->ram_bytes,
        .low_ram_bytes = low_ram_is_ram ? earlier(config->low_ram_bytes, config->ram_bytes)
                                        : config->low_ram_bytes,
        .rom_offset = (uint64_t)config->ram_bytes + config->low_ram_bytes,
        .rom_bytes = config->rom_bytes,
    };
    memory->bytes = pages_map(memory_size(memory));
    return memory->bytes;
}

void memory_free(memory_t *memory) {
    pages_unmap(memory->bytes, memory_size(memory));
}
