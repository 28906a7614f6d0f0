// PMP. The last entry opens everything, and the others are off unless they are damage or locked.
#include "sim/fuzz/paging.h"

enum { PMP_RWX = 7, PMP_TOR = 1 << 3, PMP_NA4 = 2 << 3, PMP_NAPOT = 3 << 3, PMP_LOCK = 0x80 };
enum { LAST_ENTRY = 7, OPEN = PMP_NAPOT | PMP_RWX, PAGE_MASK = 0x1ff };

static uint64_t for_entry(unsigned entry, unsigned setting) {
    return (uint64_t)setting << 8 * entry;
}

void emit_open_protection(generator_t *g, unsigned temporary) {
    emit_constant(g, temporary, UINT64_MAX);
    emit(g, i_type(MATCH_csrrw, ZERO, temporary, PMPADDR7));
    emit_constant(g, temporary, for_entry(LAST_ENTRY, OPEN));
    emit(g, i_type(MATCH_csrrw, ZERO, temporary, PMPCFG0));
}

// Machines differ in their grain, and in what they make of W without R.
static unsigned any_setting(generator_t *g) {
    static const unsigned kinds[] = {PMP_NAPOT, PMP_NAPOT, PMP_NAPOT, PMP_TOR, PMP_TOR, 0, PMP_NA4};
    const unsigned rights = some_bits(g, PMP_RWX, 65);
    if (g->portable) return PMP_NAPOT | (rights & 1 ? rights : rights & 4);
    return ONE_OF(g, kinds) | rights;
}

static void emit_any_page(generator_t *g, unsigned rd, label_t code) {
    static const uint32_t devices[] = {0, MSIP, TANDEM_LOW_RAM_BASE, UART};
    switch (below(g, 8)) {
    case 0: emit_address(g, rd, LABEL_DATA, 0); break;
    case 1:
    case 2: emit_address(g, rd, code, PAGE * (int32_t)below(g, 4)); break;
    case 3: emit_constant(g, rd, table_address(1 + below(g, FIRST_CODE_PAGE), 0)); break;
    case 4: emit_constant(g, rd, ONE_OF(g, devices)); break;
    case 5: emit_constant(g, rd, TANDEM_RAM_BASE | (uint64_t)below(g, 4) << 32); break;
    default: emit_constant(g, rd, any_sandbox_page(g));
    }
}

void damage_protection(generator_t *g, label_t code) {
    const unsigned address = claim(g);
    uint64_t settings = for_entry(LAST_ENTRY, chance(g, 90) ? OPEN : any_setting(g));
    for (unsigned entry = 0; entry < LAST_ENTRY; entry++) {
        if (chance(g, 65)) continue;
        emit_any_page(g, address, code);
        emit(g, i_type(MATCH_srli, address, address, 2));
        emit(g, i_type(MATCH_ori, address, address, PAGE_MASK));
        if (chance(g, 70)) emit(g, i_type(MATCH_andi, address, address, ~(PAGE_MASK + 1)));
        emit(g, i_type(MATCH_csrrw, ZERO, address, PMPADDR0 + entry));
        settings |= for_entry(entry, any_setting(g));
    }
    release(g, address);
    emit_csr(g, MATCH_csrrw, PMPCFG0, settings);
}

// Whether as a bound or as a size, it keeps an entry within the sandbox.
static void set_sandbox_address(generator_t *g, unsigned entry) {
    const uint64_t page = any_sandbox_page(g) >> 2;
    emit_csr(g, MATCH_csrrw, PMPADDR0 + entry, page | (((PAGE_MASK + 1) << below(g, 4)) - 1));
}

// A lock lasts, and binds M mode too. So it either leaves all open or covers part of the sandbox.
void lock_protection(generator_t *g) {
    if (!g->may_lock || g->stretch.mode != MACHINE) return;
    const unsigned entry = below(g, LAST_ENTRY + 1), temporary = claim(g);
    emit_open_protection(g, temporary);
    release(g, temporary);
    unsigned setting = entry == LAST_ENTRY ? OPEN : any_setting(g);
    if (entry == 0) setting |= PMP_NAPOT;
    if (entry < LAST_ENTRY) set_sandbox_address(g, entry);
    if ((setting & PMP_NAPOT) == PMP_TOR) set_sandbox_address(g, entry - 1);
    emit_csr(g, MATCH_csrrs, PMPCFG0, for_entry(entry, PMP_LOCK | setting));
    if (g->portable) emit(g, MATCH_sfence_vma);
}
