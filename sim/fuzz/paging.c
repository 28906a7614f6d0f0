// The page tables that a program starts with, and damage to them.
#include "sim/fuzz/paging.h"

// Slots of the root table, for one mode and for the other.
enum { WINDOWS = 3, RAM_SLOT = 2, IDENTITY_SLOTS = 4 };
static const unsigned table_roots[2][WINDOWS] = {{1, 253, 261}, {5, 257, 509}};
static const unsigned gigapage_roots[2][WINDOWS] = {{RAM_SLOT, 254, 258}, {6, 262, 510}};

static unsigned tables_of(privilege_t mode) {
    return mode == USER ? USER_TABLES : SUPERVISOR_TABLES;
}

uint64_t any_window(generator_t *g, privilege_t mode) {
    const unsigned which = below(g, WINDOWS);
    if (chance(g, 25)) return virtual_address(gigapage_roots[mode][which], 0, 0);
    return virtual_address(table_roots[mode ^ g->swaps_windows][which], g->window_slot, 0);
}

void emit_address_in(generator_t *g, unsigned rd, uint64_t window, label_t label, int32_t offset) {
    emit_offset(g, rd, label, offset);
    const unsigned start = claim(g);
    emit_constant(g, start, window);
    emit(g, r_type(MATCH_add, rd, rd, start));
    release(g, start);
}

static unsigned any_leaf_flags(generator_t *g, privilege_t mode) {
    const unsigned used = chance(g, 50) ? PTE_A | PTE_D : some_bits(g, PTE_A, 50);
    return PTE_V | PTE_RWX | (mode == USER ? PTE_U : 0) | used;
}

static uint64_t first_root_entry(generator_t *g, unsigned slot) {
    for (privilege_t mode = USER; mode <= SUPERVISOR; mode++)
        for (unsigned i = 0; i < WINDOWS; i++) {
            if (slot == table_roots[mode ^ g->swaps_windows][i]) return pointer_to(tables_of(mode));
            if (slot == gigapage_roots[mode][i])
                return entry_of(TANDEM_RAM_BASE, any_leaf_flags(g, mode));
        }
    if (slot < IDENTITY_SLOTS) return entry_of((uint64_t)slot << 30, any_leaf_flags(g, USER));
    return first_sandbox_entry(g, ROOT_TABLE, slot);
}

static void emit_entries(generator_t *g, unsigned table, unsigned slot, uint64_t first,
                         unsigned count, uint32_t bytes) {
    if (!first) return;
    g->piece++;
    place_after(g, LABEL_START, table_address(table, slot) - TANDEM_RAM_BASE);
    add_item(g, (item_t){.kind = count == 1 ? ITEM_DATA : ITEM_SERIES,
                         .value = first,
                         .offset = (int32_t)entry_of(bytes, 0),
                         .count = count});
}

static void window_tables(generator_t *g, privilege_t mode, unsigned megapages) {
    const unsigned middle = tables_of(mode), leaves = middle + 1;
    emit_entries(g, middle, g->window_slot, pointer_to(leaves), 1, 0);
    emit_entries(g, middle, g->window_slot + 1,
                 entry_of(TANDEM_RAM_BASE + MEGAPAGE, any_leaf_flags(g, mode)), megapages,
                 MEGAPAGE);
    emit_entries(g, leaves, 0, entry_of(TANDEM_RAM_BASE, any_leaf_flags(g, mode)), LAST_SLOT + 1,
                 PAGE);
}

// They come first, so that their addresses stay as the program shrinks. A window leaves the first
// and the last slot of its middle table empty, since some pieces count on finding nothing there.
void page_tables(generator_t *g) {
    const label_t code = new_label(g);
    const unsigned megapages = g->config->ram_bytes / 2 / MEGAPAGE;
    g->window_slot = 1 + below(g, LAST_SLOT - 2 - megapages);
    g->swaps_windows = chance(g, 50);
    emit_transfer(g, MATCH_jal, code);

    for (unsigned slot = 0; slot <= LAST_SLOT; slot++)
        emit_entries(g, ROOT_TABLE, slot, first_root_entry(g, slot), 1, 0);
    window_tables(g, USER, megapages);
    window_tables(g, SUPERVISOR, megapages);
    for (unsigned table = DATA_TABLES; table < FIRST_CODE_PAGE; table++)
        for (unsigned slot = 0; slot <= LAST_SLOT; slot++)
            emit_entries(g, table, slot, first_sandbox_entry(g, table, slot), 1, 0);
    g->piece++;
    place_after(g, LABEL_START, FIRST_CODE_PAGE * PAGE);
    place_label(g, code);
}

// None of these can turn one valid mapping into another.
static uint64_t any_entry_damage(generator_t *g) {
    static const unsigned flags[] = {PTE_V, PTE_R, PTE_W, PTE_W,         PTE_X,        PTE_X,
                                     PTE_U, PTE_A, PTE_D, PTE_A | PTE_D, PTE_R | PTE_W};
    enum { PHYSICAL_BIT_32 = 30 };
    if (g->portable || chance(g, 85)) return ONE_OF(g, flags);
    return UINT64_C(1) << (PHYSICAL_BIT_32 + below(g, 64 - PHYSICAL_BIT_32));
}

static void emit_leaf_address(generator_t *g, unsigned rd, privilege_t mode, label_t code) {
    if (chance(g, 40))
        emit_offset(g, rd, LABEL_DATA, 0);
    else
        emit_offset(g, rd, code, chance(g, 25) ? 0 : PAGE);
    emit(g, i_type(MATCH_srli, rd, rd, 12));
    emit(g, i_type(MATCH_andi, rd, rd, LAST_SLOT));
    emit(g, i_type(MATCH_slli, rd, rd, 3));
    const unsigned table = claim(g);
    emit_constant(g, table, table_address(tables_of(mode) + 1, 0));
    emit(g, r_type(MATCH_add, rd, rd, table));
    release(g, table);
}

// Spoils an entry on the way to the data, or to the code at a label or in the page after it.
void damage_entry(generator_t *g, uint64_t window, privilege_t mode, label_t code) {
    const unsigned root = window >> 30 & LAST_SLOT, middle = window >> 21 & LAST_SLOT;
    if (!middle || chance(g, 10))
        emit_constant(g, g->damaged, table_address(ROOT_TABLE, root));
    else if (chance(g, 10))
        emit_constant(g, g->damaged, table_address(tables_of(mode), middle));
    else
        emit_leaf_address(g, g->damaged, mode, code);

    const unsigned entry = claim(g), other = claim(g);
    emit(g, i_type(MATCH_ld, entry, g->damaged, 0));
    emit_constant(g, other, SAVED_ENTRY);
    emit(g, s_type(MATCH_sd, other, entry, 0));
    emit_constant(g, other, any_entry_damage(g));
    emit(g, r_type(MATCH_xor, entry, entry, other));
    emit(g, s_type(MATCH_sd, g->damaged, entry, 0));
    release(g, other);
    release(g, entry);
}
