#include "isa/blocks.h"

#include "isa/csr.h"

// A head, the instructions, and a way out.
enum { BLOCK_MAX_SLOTS = BLOCK_MAX_INSNS + 2 };

static size_t watch_size(const memory_t *memory) {
    return memory_size(memory) / WATCH_BYTES;
}

static size_t cache_size(const memory_t *memory) {
    return sizeof(block_cache_t) + watch_size(memory) +
           memory_size(memory) / PAGE_BYTES * sizeof(uint32_t);
}

block_cache_t *blocks_new(const memory_t *memory) {
    block_cache_t *cache = pages_map(cache_size(memory));
    if (cache) cache->in_page = (uint32_t *)(cache->watched + watch_size(memory));
    return cache;
}

void blocks_free(block_cache_t *cache, const memory_t *memory) {
    pages_unmap(cache, cache_size(memory));
}

static void set_watch(tandem_machine_t *machine, uint64_t addr, unsigned bytes, bool watch) {
    for (unsigned i = 0; i < bytes; i += 2) {
        uint64_t offset = memory_locate(&machine->memory, addr + i, false);
        if (offset == NOT_MEMORY) return;
        uint8_t *halves = &machine->blocks->watched[offset / WATCH_BYTES];
        *halves = watch ? *halves | 1 << offset % WATCH_BYTES / 2 : 0;
    }
}

void blocks_watch_bytes(tandem_machine_t *machine, uint64_t addr, unsigned bytes) {
    set_watch(machine, addr, bytes + addr % 2, true);
}

// It is watched whatever the blocks hold.
static void watch_tohost(tandem_machine_t *machine) {
    set_watch(machine, machine->tohost, 8, true);
}

static uint32_t *blocks_in_page(const tandem_machine_t *machine, uint64_t addr) {
    return &machine->blocks->in_page[memory_locate(&machine->memory, addr, false) / PAGE_BYTES];
}

// Their slots stay in use until all are dropped.
static void drop_page(tandem_machine_t *machine, uint64_t addr) {
    block_cache_t *cache = machine->blocks;
    for (uint32_t *newest = blocks_in_page(machine, addr); *newest;) {
        const slot_t *head = &cache->slots[*newest - 1];
        uint32_t *link = &cache->buckets[block_bucket(head->pc)];
        while (*link != *newest)
            link = &cache->slots[*link - 1].link;
        *link = head->link;
        *newest = head->next_in_page;
    }
    const uint64_t offset = memory_locate(&machine->memory, addr - addr % PAGE_BYTES, false);
    memset(&cache->watched[offset / WATCH_BYTES], 0, PAGE_BYTES / WATCH_BYTES);
    watch_tohost(machine);
    soft_tlb_empty(machine);
}

// Costs no more than building the blocks did, so a program that keeps patching itself stays quick.
void blocks_drop(tandem_machine_t *machine) {
    block_cache_t *cache = machine->blocks;
    for (const slot_t *slot = cache->slots; slot < cache->slots + cache->used; slot++) {
        cache->buckets[block_bucket(slot->pc)] = 0;
        *blocks_in_page(machine, slot->pc) = 0;
        set_watch(machine, slot->pc, 4, false);
    }
    cache->used = 0;
    soft_tlb_empty(machine);
}

static bool has_room(const block_cache_t *cache) {
    return cache->used + BLOCK_MAX_SLOTS <= BLOCK_SLOTS;
}

void blocks_make_room(tandem_machine_t *machine) {
    if (!has_room(machine->blocks)) blocks_drop(machine);
}

void blocks_note_store(tandem_machine_t *machine, uint64_t addr, unsigned size) {
    uint64_t offset = memory_locate(&machine->memory, addr, true);
    if (offset == NOT_MEMORY || machine_is_tohost(machine, addr) ||
        !blocks_watch(machine->blocks, offset, size))
        return;
    if (machine->config.ext_s) {
        drop_page(machine, addr);
    } else {
        blocks_drop(machine);
        set_watch(machine, addr, 1, false); // it may be left from a watchpoint
    }
}

void machine_note_write(tandem_machine_t *machine, uint64_t addr, uint64_t bytes) {
    for (uint64_t word = addr & ~UINT64_C(7); word < addr + bytes; word += 8)
        blocks_note_store(machine, word, 3);
}

// Within a block the cycle is not up to date, and the translations may not be dropped.
static bool csr_suits_block(unsigned number) {
    return number <= CSR_sip || (number >= CSR_mstatus && number <= CSR_menvcfg) ||
           (number >= CSR_mscratch && number <= CSR_mip) || number == CSR_mhartid;
}

static bool needs_step(const insn_t *insn) {
    bool jumps_to_itself = (insn->kind == KIND_JAL || insn->kind == KIND_BRANCH) && insn->imm == 0;
    return jumps_to_itself || insn->kind == KIND_SYSTEM || insn->kind == KIND_WAIT ||
           (insn->kind == KIND_CSR && !csr_suits_block(insn->imm));
}

static bool is_memory(const tandem_machine_t *machine, uint64_t addr) {
    return memory_locate(&machine->memory, addr, false) != NOT_MEMORY;
}

static bool may_break_at(const tandem_machine_t *machine, uint64_t physical) {
    return machine->config.ext_s ? points_may_break_at(&machine->points, physical)
                                 : points_break_at(&machine->points, physical);
}

static uint32_t build(tandem_machine_t *machine, uint64_t pc, const handlers_t *handlers) {
    block_cache_t *cache = machine->blocks;
    if (!cache->used) watch_tohost(machine);
    uint32_t *bucket = &cache->buckets[block_bucket(pc)], *in_page = blocks_in_page(machine, pc);
    cache->slots[cache->used++] = (slot_t){.pc = pc, .link = *bucket, .next_in_page = *in_page};
    *bucket = *in_page = cache->used;

    op_t unpaired = OP_illegal; // the slot before, if it is free to pair
    for (unsigned before = 0;; before++) {
        slot_t *slot = &cache->slots[cache->used++];
        insn_t insn = machine_fetch(machine, pc);
        if (needs_step(&insn) || !blocks_may_link(machine, pc, pc + insn.length - 1) ||
            may_break_at(machine, pc)) {
            *slot = (slot_t){.handler = handlers->step, .before = before, .pc = pc};
            break;
        }
        set_watch(machine, pc, insn.length, true);
        *slot = (slot_t){.handler = handlers->single[insn.op],
                         .rd = insn.rd ? insn.rd : X_DISCARD,
                         .rs1 = insn.rs1,
                         .rs2 = insn.rs2,
                         .rs3 = insn.rs3,
                         .before = before,
                         .imm = insn.imm,
                         .pc = pc};
        if (insn.kind == KIND_JAL || insn.kind == KIND_JALR) slot->length = insn.length;
        if (insn.kind == KIND_CSR) slot->bits = insn.bits;
        const void *pair = handlers->pair[unpaired][insn.op];
        if (pair) slot[-1].handler = pair;
        unpaired = pair ? OP_illegal : insn.op;
        if (insn.kind == KIND_JALR) break;

        const int32_t onward = insn.kind == KIND_JAL ? insn.imm : insn.length;
        if (before + 1 == BLOCK_MAX_INSNS || !is_memory(machine, pc + onward) ||
            !blocks_may_link(machine, pc, pc + onward)) {
            cache->slots[cache->used++] =
                (slot_t){.handler = handlers->go_on, .before = before + 1, .imm = onward, .pc = pc};
            break;
        }
        pc += onward;
    }
    return *bucket;
}

uint32_t blocks_get(tandem_machine_t *machine, uint64_t pc, const handlers_t *handlers) {
    uint32_t first = blocks_find(machine->blocks, pc);
    if (first || !is_memory(machine, pc) || !has_room(machine->blocks)) return first;
    return build(machine, pc, handlers);
}
