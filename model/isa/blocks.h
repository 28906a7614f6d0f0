// The isa engine's predecoded code. A block follows one path: through jumps, and past branches as
// if they were not taken. Each way out of it is linked to the block that it leads to.
//
// Blocks are known by physical address, and never go stale: a store to an instruction that one of
// them holds drops them all. With ext_s, neither a block nor a link leaves its page. So they hold
// under any mapping, and such a store need drop only that page's.
#ifndef MODEL_ISA_BLOCKS_H
#define MODEL_ISA_BLOCKS_H

#include "isa/soft_tlb.h"

enum {
    BLOCK_MAX_INSNS = 48,
    BLOCK_SLOTS = 1 << 20, // 24 MiB when full
    BLOCK_BUCKETS = 1 << 16,
    WATCH_BYTES = 16, // of memory for each byte of the watch map, a bit for each half word
};

// The code that a slot can run. The slot before a block is its head, and never runs.
typedef struct {
    const void *step;  // leaves the instruction to the single step
    const void *go_on; // in another block
    const void *single[OP_COUNT];
    const void *pair[OP_COUNT][OP_COUNT]; // this slot and the next; null for most
} handlers_t;

typedef struct {
    const void *handler;
    uint8_t rd, rs1;
    union {
        uint8_t rs2;
        uint8_t length; // of a jump
    };
    uint8_t before; // instructions before this one in the block
    union {
        int32_t imm;
        uint32_t next_in_page; // in a head
    };
    uint32_t pc; // physical
    union {
        uint32_t link; // the slot that a way out leads to, or 0; in a head, the next in its bucket
        uint32_t rs3;
        uint32_t bits; // of a CSR instruction
    };
} slot_t;

typedef struct block_cache {
    uint32_t used;
    uint32_t buckets[BLOCK_BUCKETS]; // each block by the slot after its head
    uint32_t *in_page;               // the newest block of each page of memory
    soft_tlb_t tlb;
    slot_t slots[BLOCK_SLOTS];
    uint8_t watched[]; // where a store must go through the single step
} block_cache_t;

block_cache_t *blocks_new(const memory_t *memory);
void blocks_free(block_cache_t *cache, const memory_t *memory);

static inline uint32_t block_bucket(uint64_t pc) {
    return (pc >> 1 ^ pc >> 17) % BLOCK_BUCKETS;
}

// The first slot of the block that starts at `pc`, or 0.
static inline uint32_t blocks_find(const block_cache_t *cache, uint64_t pc) {
    uint32_t first = cache->buckets[block_bucket(pc)];
    while (first && UNLIKELY(cache->slots[first - 1].pc != pc))
        first = cache->slots[first - 1].link;
    return first;
}

static inline bool blocks_may_link(const tandem_machine_t *machine, uint64_t from, uint64_t to) {
    return !machine->config.ext_s || from / PAGE_BYTES == to / PAGE_BYTES;
}

// Finds or builds the block at `pc`; 0 if that is not memory or there is no room.
uint32_t blocks_get(tandem_machine_t *machine, uint64_t pc, const handlers_t *handlers);

void blocks_drop(tandem_machine_t *machine);

// Drops every block if there is no room for another.
void blocks_make_room(tandem_machine_t *machine);

// Drops what was made from any of the bytes that have been stored to.
void blocks_note_store(tandem_machine_t *machine, uint64_t addr, unsigned size);

// Asks that for a page table entry or a watchpoint, until the translations are next dropped.
void blocks_watch_bytes(tandem_machine_t *machine, uint64_t addr, unsigned bytes);

ALWAYS_INLINE bool blocks_watch(const block_cache_t *cache, uint64_t offset, unsigned size) {
    unsigned halves = size == 3 ? 0xf : size == 2 ? 0x3 : 0x1;
    unsigned watched = cache->watched[offset / WATCH_BYTES];
    return UNLIKELY(watched) && watched >> offset % WATCH_BYTES / 2 & halves;
}

// Runs blocks until an instruction needs the single step, or `cycle_limit` is too near for another.
void blocks_run(tandem_machine_t *machine, uint64_t cycle_limit);

#endif
