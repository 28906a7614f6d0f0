// What upsets fetch: code that changes, with and without fence.i, and jumps to where there is none.
#include "sim/fuzz/generator.h"

// A sweep visits every line of the cache, so the larger that is, the rarer it must be.
bool may_sweep(generator_t *g) {
    const tandem_config_t *config = g->config;
    const unsigned lines = config->dcache_bytes / config->cache_line_bytes;
    return !below(g, config->pipeline == TANDEM_PIPELINE_FAST ? 2 + lines / 48 : 2);
}

static void maybe_fence_i(generator_t *g) {
    if (g->portable || may_sweep(g)) emit(g, MATCH_fence_i);
}

uint32_t short_operation(generator_t *g) {
    unsigned rd;
    return any_short_operation(g, &rd);
}

// Half of an instruction that is harmless whatever its other half is.
uint32_t low_half(generator_t *g) {
    const unsigned rd = any_destination(g), rs1 = below(g, 2);
    return r_type(chance(g, 50) ? MATCH_addi : MATCH_xori, rd, rs1, 0);
}

// A compressed instruction that goes on from `at` to 8 at the furthest, but not to 2.
static uint32_t short_step(generator_t *g, int32_t at) {
    const int32_t distance = 4 + 2 * (int32_t)below(g, 3) - at;
    switch (below(g, 4)) {
    case 0: return with_distance(C_J, distance);
    case 1: return with_distance(C_BNEZ | below(g, 8) << 7, distance);
    default: return short_operation(g);
    }
}

// The upper half of a 32-bit instruction with small fields may be a compressed one that does
// nothing.
static bool is_hint(uint32_t half) {
    return (half & ~0x7cU) == C_NOP;
}

// Whether the first half of one word may run, and then after a refetch a bad second half of the
// other.
static bool can_tear(uint32_t before, uint32_t after) {
    const bool goes_on = is_compressed(before) && (before & 0xe003) != C_J;
    return goes_on && !is_compressed(after) && !is_hint(after >> 16);
}

// Any of these is safe in a word that is followed by two compressed operations.
static uint32_t any_patch(generator_t *g) {
    const int32_t distance = 4 + 2 * (int32_t)below(g, 3);
    const uint32_t first = short_step(g, 0);
    const uint32_t hint = (C_NOP | below(g, 32) << 2) << 16;
    switch (below(g, 10)) {
    case 0: return any_operation(g, any_destination(g));
    case 1: return with_distance(r_type(MATCH_jal, any_destination(g), 0, 0), distance);
    case 2: return with_distance(any_branch(g), distance);
    case 3: return with_distance(MATCH_beq, distance);
    case 4: return first | low_half(g) << 16;
    case 5: return s_type(MATCH_sd, g->fixed_base, any_source(g), g->hot_offsets[0]);
    case 6: return low_half(g) | hint;
    case 7: return with_distance(any_branch(g) & 0xffff, distance) | hint;
    default: return first | short_step(g, 2) << 16;
    }
}

static void emit_halves(generator_t *g, uint32_t word) {
    add_item(g, (item_t){.kind = ITEM_HALF, .value = word & 0xffff});
    add_item(g, (item_t){.kind = ITEM_HALF, .value = word >> 16});
}

// Flips the bits of `change` in the word or half word at a label.
static void emit_flip(generator_t *g, label_t site, int32_t offset, unsigned size,
                      uint32_t change) {
    const unsigned address = claim(g), bits = claim(g), old = claim(g);
    emit_address(g, address, site, offset);
    emit_constant(g, bits, change);
    if (size == 2 && has_amos(g) && chance(g, 20)) {
        emit(g, r_type(MATCH_amoxor_w, ZERO, address, bits));
    } else {
        emit(g, i_type(MATCH_lb | size << 12, old, address, 0));
        emit(g, r_type(MATCH_xor, old, old, bits));
        emit(g, s_type(MATCH_sb | size << 12, address, old, 0));
    }
    release(g, address);
    release(g, bits);
    release(g, old);
}

// A word that has two contents in turn, so that what the predictor has learnt of it goes stale.
void patched_code(generator_t *g) {
    const label_t site = new_label(g);
    const uint32_t first = any_patch(g);
    uint32_t second = any_patch(g);
    while (can_tear(first, second) || can_tear(second, first))
        second = any_patch(g);
    emit_flip(g, site, 0, 2, first ^ second);
    maybe_fence_i(g);
    filler(g);
    emit_align(g, 4);
    place_label(g, site);
    emit_halves(g, first);
    emit(g, short_operation(g));
    emit(g, short_operation(g));
}

// An instruction across two words, or two lines, whose halves change one at a time.
void patched_halves(generator_t *g) {
    const label_t site = new_label(g);
    const uint32_t first = low_half(g), second = low_half(g);
    emit_flip(g, site, 0, 1, first ^ second);
    emit_flip(g, site, 2, 1, below(g, 1 << 16));
    maybe_fence_i(g);
    emit_align(g, 4);
    emit(g, C_NOP);
    place_label(g, site);
    emit_halves(g, first | below(g, 1 << 16) << 16);
}

// Goes to the address in `target`, and comes back through the handler or by a jump.
void emit_excursion(generator_t *g, unsigned target, label_t back) {
    emit_address(g, g->resume, back, 0);
    filler(g);
    if (chance(g, 80) || g->stretch.mode == USER)
        emit_jump_to(g, chance(g, 30) ? RA : ZERO, target);
    else
        emit(g, prepare_return(g, target));
    place_label(g, back);
}

void wild_jump(generator_t *g) {
    static const uint32_t nowhere[] = {0,          2,          0xffe,      0x10000,    UART,
                                       0x02000000, 0x09000002, 0x7ffffffc, 0x7ffffffe, 0xfffffffe};
    const unsigned target = claim(g), high = claim(g), kind = below(g, 5);
    const label_t back = new_label(g);
    if (kind == 0) {
        // A direct jump, to just below RAM.
        emit_address(g, g->resume, back, 0);
        add_item(g, (item_t){.kind = ITEM_TRANSFER,
                             .value = MATCH_jal,
                             .label = LABEL_START,
                             .offset = -2 * (1 + (int32_t)below(g, 4))});
        place_label(g, back);
    } else if (kind <= 2) {
        // Sometimes right, and sometimes right only in the low 32 bits.
        emit_address(g, target, back, 0);
        emit(g, i_type(MATCH_andi, high, any_source(g), 1));
        emit(g, i_type(MATCH_slli, high, high, 32 + below(g, 32)));
        emit(g, r_type(MATCH_add, target, target, high));
        emit_excursion(g, target, back);
    } else {
        const uint32_t past_ram = TANDEM_RAM_BASE + g->config->ram_bytes;
        emit_constant(g, target, chance(g, 25) ? past_ram : ONE_OF(g, nowhere));
        emit_excursion(g, target, back);
    }
    release(g, high);
    release(g, target);
}

// Code in the last word of a memory, which runs off the end whether or not fetch sees it yet.
void end_of_memory(generator_t *g) {
    const tandem_config_t *config = g->config;
    const uint32_t ends[] = {TANDEM_RAM_BASE + config->ram_bytes,
                             TANDEM_LOW_RAM_BASE + config->low_ram_bytes,
                             TANDEM_ROM_BASE + config->rom_bytes};
    const uint32_t end = ONE_OF(g, ends);
    const unsigned target = claim(g), word = claim(g);
    // Any piece may run what this one stores, so it writes no register.
    const uint32_t lasts[] = {C_NOP, C_NOP, MATCH_addi, MATCH_addi, C_JR | g->resume << 7};
    emit_constant(g, target, end - 4);
    emit_constant(g, word, C_NOP | ONE_OF(g, lasts) << 16);
    emit(g, s_type(MATCH_sw, target, word, 0));
    maybe_fence_i(g);
    if (chance(g, 40)) emit(g, i_type(MATCH_addi, target, target, 2));
    emit_excursion(g, target, new_label(g));
    release(g, word);
    release(g, target);
}

// What follows starts a few bytes before the end of a page.
void page_edge(generator_t *g) {
    enum { MOST_EDGES = 64 }; // so that a jal still reaches across the program
    if (g->page_edges++ >= MOST_EDGES) return;
    const label_t next = new_label(g);
    emit_transfer(g, MATCH_jal, next);
    const int32_t room = 2 * (1 + (int32_t)below(g, chance(g, 50) ? 3 : 16));
    add_item(g, (item_t){.kind = ITEM_ALIGN, .value = PAGE, .offset = -room});
    place_label(g, next);
    pieces(g, 2);
}

// The fields that a fence does not use may hold anything.
void fence(generator_t *g) {
    const uint32_t ignored = random_bits(g) & ~(uint32_t)(OPCODE | FUNCT3);
    const bool is_cheap = g->config->pipeline == TANDEM_PIPELINE_TINY;
    if (chance(g, is_cheap ? 50 : 5))
        emit(g, MATCH_fence_i | ignored);
    else
        emit(g, chance(g, 20) ? (uint32_t)MATCH_fence_tso : MATCH_fence | ignored);
    stall_behind(g);
}

// The second has nothing to write back, so it may be done before the next line has come.
void fences_at_line_end(generator_t *g) {
    if (!may_sweep(g)) return;
    add_item(g, (item_t){.kind = ITEM_ALIGN, .value = g->config->cache_line_bytes, .offset = -8});
    emit(g, MATCH_fence_i);
    emit(g, MATCH_fence_i);
}
