// Accesses and calls through page table entries of every kind, right and wrong. See paging.h.
#include "sim/fuzz/paging.h"

// Pages of the sandbox. None is the first, so none can start a superpage. Through a superpage, the
// data's virtual pages are these physical ones.
enum { FIRST_PAD = 1, PADS = 4 };
static const unsigned data_pages[] = {8, 9, 10, 72, 73, 264};

// Neighbours, some of them across the end of a table or of a half of the address space.
static const unsigned code_middles[] = {0, 1, LAST_SLOT, LAST_SLOT};
static const unsigned code_leaves[] = {0, 1, 64, LAST_SLOT - 1, LAST_SLOT, LAST_SLOT};

enum { NOWHERE = 0x40000000, GPIO = 0x10010000 };

static uint64_t any_page(generator_t *g, bool is_code) {
    const unsigned page = is_code ? FIRST_PAD + below(g, PADS) : ONE_OF(g, data_pages);
    return sandbox_address(g) + (uint64_t)page * PAGE;
}

uint64_t any_sandbox_page(generator_t *g) {
    return any_page(g, chance(g, 40));
}

static unsigned data_middle(const generator_t *g) {
    return (sandbox_address(g) - TANDEM_RAM_BASE) / MEGAPAGE;
}

static uint64_t any_strange_page(generator_t *g, uint64_t proper, bool may_be_device) {
    const uint32_t pages[] = {NOWHERE, TANDEM_RAM_BASE + g->config->ram_bytes, GPIO,
                              TANDEM_ROM_BASE};
    if (chance(g, 25)) return proper | UINT64_C(1) << (32 + below(g, 24));
    return pages[below(g, may_be_device ? COUNT(pages) : 2)];
}

static uint64_t any_leaf(generator_t *g, bool is_code, unsigned level) {
    uint64_t page = any_page(g, is_code);
    if (level && !is_code && chance(g, 85))
        page = level == 1 ? sandbox_address(g) : TANDEM_RAM_BASE;
    if (!g->portable && chance(g, 8)) page = any_strange_page(g, page, !is_code);
    const bool suits_user = g->stretch.mode == USER || (!is_code && g->stretch.mode == MACHINE);
    unsigned flags = PTE_V | some_bits(g, PTE_RWX, 80);
    // With none of R, W and X, the page would be taken for a table.
    if (level && !(flags & PTE_RWX)) flags |= PTE_X;
    flags |= some_bits(g, PTE_U, suits_user ? 85 : is_code ? 15 : 40);
    flags |= some_bits(g, PTE_G | PTE_A | PTE_D | 0x300, 60);
    return entry_of(page, flags);
}

static uint64_t any_pointer(generator_t *g, bool is_code, unsigned level) {
    const unsigned table = (is_code ? CODE_TABLES : DATA_TABLES) + (level < 2);
    if (g->portable || chance(g, 90)) return pointer_to(table) | some_bits(g, PTE_G | 0x300, 30);
    if (chance(g, 40)) return pointer_to(table) | some_bits(g, PTE_U | PTE_A | PTE_D, 40);
    return entry_of(any_strange_page(g, table_address(table, 0), true), PTE_V);
}

// Level 2 is the root.
static uint64_t any_entry(generator_t *g, bool is_code, unsigned level) {
    const unsigned pointer_percent = !level ? 4 : is_code ? 92 : 70;
    uint64_t entry = (chance(g, pointer_percent) ? any_pointer : any_leaf)(g, is_code, level);
    if (chance(g, 4)) entry ^= PTE_V;
    if (chance(g, 3)) entry |= UINT64_C(1) << (54 + below(g, 10));
    return entry;
}

static bool is_among(unsigned slot, const unsigned *slots, size_t count) {
    while (count && slots[count - 1] != slot)
        count--;
    return count;
}
#define IS_AMONG(slot, array) is_among(slot, array, COUNT(array))

uint64_t first_sandbox_entry(generator_t *g, unsigned table, unsigned slot) {
    switch (table) {
    case ROOT_TABLE:
        if (IS_AMONG(slot, code_roots)) return pointer_to(CODE_TABLES);
        return IS_AMONG(slot, data_roots) ? pointer_to(DATA_TABLES) : 0;
    case DATA_TABLES: return slot == data_middle(g) ? pointer_to(table + 1) : 0;
    case CODE_TABLES: return IS_AMONG(slot, code_middles) ? pointer_to(table + 1) : 0;
    case DATA_TABLES + 1: return IS_AMONG(slot, data_pages) ? any_entry(g, false, 0) : 0;
    default: return IS_AMONG(slot, code_leaves) ? any_entry(g, true, 0) : 0;
    }
}

static void emit_store(generator_t *g, uint64_t physical, uint64_t value) {
    const unsigned address = claim(g), word = claim(g);
    emit_constant(g, address, physical);
    emit_constant(g, word, value);
    emit(g, s_type(MATCH_sd, address, word, 0));
    release(g, word);
    release(g, address);
}

// What ends in a pad's last half word, or starts there, and goes on to the next one's fourth at
// most.
static uint64_t any_last_half(generator_t *g) {
    const int32_t distance = 4 + 2 * (int32_t)below(g, 3);
    switch (below(g, 5)) {
    case 0: return short_operation(g);
    case 1: return with_distance(C_J, distance);
    case 2: return low_half(g);
    default: return with_distance(any_branch(g), distance) & 0xffff;
    }
}

static uint64_t two_operations(generator_t *g) {
    const uint64_t first = short_operation(g);
    return first | short_operation(g) << 16;
}

// Any pad may follow any other. Each starts with a half that does nothing, and that also suits
// as the upper half of an instruction.
void set_up_sandbox(generator_t *g) {
    for (unsigned pad = FIRST_PAD; pad < FIRST_PAD + PADS; pad++) {
        const uint64_t page = sandbox_address(g) + (uint64_t)pad * PAGE;
        const uint64_t first = C_NOP | below(g, 32) << 2, last = any_last_half(g);
        const uint64_t leave = C_JR | g->resume << 7;
        g->piece++;
        emit_store(g, page, first | two_operations(g) << 16 | leave << 48);
        emit_store(g, page + PAGE - 8, C_NOP | two_operations(g) << 16 | last << 48);
    }
    g->piece++;
    if (g->portable) emit(g, MATCH_fence_i);
}

static uint64_t entry_address(uint64_t address, bool is_code, unsigned level) {
    const unsigned table = level == 2 ? ROOT_TABLE : (is_code ? CODE_TABLES : DATA_TABLES) + !level;
    return table_address(table, address >> (12 + 9 * level) & LAST_SLOT);
}

// Without a fence, the old entries may still count; so a portable program must have one.
static void change_entries(generator_t *g, uint64_t address, bool is_code) {
    const bool can_fence = g->stretch.mode != USER && !g->stretch.traps_fence;
    if (g->portable && !can_fence) return;
    for (unsigned level = 0; level < 3; level++)
        if (chance(g, level ? 30 : 70))
            emit_store(g, entry_address(address, is_code, level), any_entry(g, is_code, level));
    if (g->portable)
        emit(g, MATCH_sfence_vma);
    else if (can_fence && chance(g, 60))
        fence_translations(g);
}

static uint64_t any_address(generator_t *g, bool is_code) {
    const unsigned root = is_code ? ONE_OF(g, code_roots) : ONE_OF(g, data_roots);
    const unsigned middle = is_code ? ONE_OF(g, code_middles) : data_middle(g);
    const unsigned leaf = is_code ? ONE_OF(g, code_leaves) : ONE_OF(g, data_pages);
    return virtual_address(root, middle, leaf);
}

// The entry that the TLB may hold for the address itself must not serve for this one.
static uint64_t not_canonical(generator_t *g, uint64_t address) {
    return address ^ UINT64_C(1) << (38 + below(g, 26));
}

static void read_entry(generator_t *g, uint64_t address, bool is_code) {
    const unsigned rd = claim(g);
    emit_constant(g, rd, entry_address(address, is_code, chance(g, 70) ? 0 : 1 + below(g, 2)));
    emit_result(g, i_type(MATCH_ld, rd, rd, 0), rd);
    release(g, rd);
}

static void emit_accesses(generator_t *g, uint64_t address) {
    const unsigned base = claim(g);
    const bool misaligned = !g->portable && chance(g, 5);
    emit_constant(g, base, address + (chance(g, 80) ? 0 : PAGE - 8) + (misaligned ? 3 : 0));
    for (unsigned count = 1 + below(g, 3); count; count--) {
        if (g->config->ext_a && chance(g, 25))
            emit_atomic(g, base);
        else
            access_at(g, base, 0);
    }
    release(g, base);
}

void sandbox_access(generator_t *g) {
    const stretch_t *stretch = &g->stretch;
    const uint64_t address = any_address(g, false);
    const bool translates =
        stretch->paged && (stretch->mode != MACHINE || stretch->lends_privilege);
    if (chance(g, 70)) change_entries(g, address, false);
    if (!translates) {
        emit_accesses(g, any_page(g, false));
        return;
    }
    emit_accesses(g, address);
    if (chance(g, 10)) emit_accesses(g, not_canonical(g, address));
    if (stretch->mode != USER && chance(g, 40)) {
        const unsigned status = csr_of(stretch->mode, MSTATUS);
        emit_csr(g, MATCH_csrrc, status, some_bits(g, STATUS_SUM | STATUS_MXR, 60));
        emit_accesses(g, address);
        emit_csr(g, MATCH_csrrs, status, STATUS_SUM | some_bits(g, STATUS_MXR, 60));
    }
    if (chance(g, 30)) read_entry(g, address, false);
    stall_behind(g);
}

static void emit_visit(generator_t *g, uint64_t page) {
    const unsigned target = claim(g);
    emit_constant(g, target, page + (chance(g, 25) ? 0 : PAGE - 2 * (1 + below(g, 4))));
    emit_excursion(g, target, new_label(g));
    release(g, target);
}

void sandbox_call(generator_t *g) {
    const uint64_t address = any_address(g, true);
    if (chance(g, 50)) change_entries(g, address, true);
    if (!(address & PAGE) && chance(g, 30)) change_entries(g, address + PAGE, true);
    if (!g->stretch.paged || g->stretch.mode == MACHINE) {
        // No pad follows the last.
        emit_visit(g, sandbox_address(g) + (uint64_t)(FIRST_PAD + below(g, PADS - 1)) * PAGE);
        return;
    }
    emit_visit(g, address);
    if (chance(g, 10)) emit_visit(g, not_canonical(g, address));
    if (chance(g, 15)) read_entry(g, address, true);
}
