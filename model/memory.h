// RAM, low RAM and ROM, laid end to end in one host mapping of which only touched pages cost.
#ifndef MODEL_MEMORY_H
#define MODEL_MEMORY_H

#include <string.h>

#include "isa/bits.h"
#include "tandem/machine.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "guest words are copied as host words");

typedef struct {
    uint8_t *bytes;
    uint64_t ram_bytes; // at offset 0
    uint64_t low_ram_offset, low_ram_bytes;
    uint64_t rom_offset, rom_bytes; // the last region
} memory_t;

#define NOT_MEMORY UINT64_MAX

// Zeroed pages that the host provides on first use. Null if it refuses.
void *pages_map(size_t bytes);
void pages_unmap(void *pages, size_t bytes);

bool memory_init(memory_t *memory, const tandem_config_t *config);
void memory_free(memory_t *memory);

static inline size_t memory_size(const memory_t *memory) {
    return memory->rom_offset + memory->rom_bytes;
}

// ROM, low RAM and RAM, populated or not.
static inline bool in_memory_region(uint32_t addr) {
    return addr >> 31 || addr >> 24 == 0x08 || addr >> 16 == 0;
}

// The offset of a guest address in `bytes`, or NOT_MEMORY. Regions are whole pages, so an aligned
// access is inside one if its first byte is.
ALWAYS_INLINE uint64_t memory_locate(const memory_t *memory, uint64_t addr, bool write) {
    if (LIKELY(addr - TANDEM_RAM_BASE < memory->ram_bytes)) return addr - TANDEM_RAM_BASE;
    if (addr - TANDEM_LOW_RAM_BASE < memory->low_ram_bytes)
        return memory->low_ram_offset + addr - TANDEM_LOW_RAM_BASE;
    if (!write && addr - TANDEM_ROM_BASE < memory->rom_bytes)
        return memory->rom_offset + addr - TANDEM_ROM_BASE;
    return NOT_MEMORY;
}

ALWAYS_INLINE uint64_t read_bytes(const uint8_t *at, unsigned size) {
    uint16_t half;
    uint32_t word;
    uint64_t whole;
    switch (size) {
    case 0: return *at;
    case 1: memcpy(&half, at, 2); return half;
    case 2: memcpy(&word, at, 4); return word;
    default: memcpy(&whole, at, 8); return whole;
    }
}

ALWAYS_INLINE void write_bytes(uint8_t *at, unsigned size, uint64_t value) {
    switch (size) {
    case 0: memcpy(at, &value, 1); break;
    case 1: memcpy(at, &value, 2); break;
    case 2: memcpy(at, &value, 4); break;
    default: memcpy(at, &value, 8);
    }
}

#endif
