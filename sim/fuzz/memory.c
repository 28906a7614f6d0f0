// Loads, stores and atomics, mostly to a few words that compete for the same cache sets.
#include "sim/fuzz/generator.h"

static unsigned any_base(generator_t *g) {
    return chance(g, 50) ? g->fixed_base : g->moving_base;
}

static int32_t any_word(generator_t *g) {
    return chance(g, 90) ? ONE_OF(g, g->hot_offsets) : 8 * ((int32_t)below(g, 512) - 256);
}

static void emit_float_access(generator_t *g, bool store, bool is_double, unsigned base,
                              int32_t offset) {
    if (store) {
        const unsigned rs2 = float_source(g, is_double);
        emit(g, s_type(is_double ? MATCH_fsd : MATCH_fsw, base, rs2, offset));
    } else {
        const unsigned rd = float_destination(g);
        emit_float_result(g, i_type(is_double ? MATCH_fld : MATCH_flw, rd, base, offset), rd,
                          is_double);
    }
}

static void emit_access(generator_t *g, bool store, unsigned size, unsigned base, int32_t offset) {
    if (size >= 2 && chance(g, g->float_percent)) {
        emit_float_access(g, store, size == 3, base, offset);
    } else if (store) {
        emit(g, s_type(MATCH_sb | size << 12, base, any_source(g), offset));
    } else {
        unsigned rd = any_destination(g), is_unsigned = size < 3 && chance(g, 50);
        emit_result(g, i_type(MATCH_lb | (size | is_unsigned << 2) << 12, rd, base, offset), rd);
    }
}

// Any aligned access within the word at `offset`.
void access_at(generator_t *g, unsigned base, int32_t offset) {
    unsigned size = below(g, 4), lane = below(g, 8) >> size << size;
    emit_access(g, chance(g, 45), size, base, offset + (int32_t)lane);
}

// Every value of the offset's bits is aligned, so they need no unscrambling.
static bool short_access(generator_t *g, unsigned base) {
    enum { WORD = 0x4000, DOUBLE = 0x2000, STORE = 0x8000, FROM_SP = 2 };
    const bool store = chance(g, 45), is_float = chance(g, g->float_percent);
    const unsigned value = is_float ? float_destination(g)
                           : store  ? any_source(g)
                                    : any_destination(g);
    const uint32_t size = is_float ? DOUBLE : chance(g, 50) ? WORD | DOUBLE : WORD;
    const uint32_t bits = size | (store ? STORE : 0);
    const uint32_t offset = chance(g, 70) ? 0 : random_bits(g);
    if (base != SP && !(SHORT_REGISTERS >> value & 1)) return false;
    if (base == SP && !store && !is_float && value == ZERO) return false;

    uint32_t fields = base != SP ? (offset & 0x1c60) | base % 8 << 7 | value % 8 << 2
                      : store    ? (offset & 0x1f80) | value << 2 | FROM_SP
                                 : (offset & 0x107c) | value << 7 | FROM_SP;
    if (is_float) {
        emit(g, bits | fields);
        note_recent(g->recent_floats, value);
        // With the unit off it traps, and the handler skips 4 bytes.
        emit(g, short_operation(g));
    } else {
        emit_result(g, bits | fields, value);
    }
    return true;
}

void plain_access(generator_t *g) {
    unsigned base = any_base(g);
    if (!chance(g, g->compressed_percent) || !short_access(g, base))
        access_at(g, base, any_word(g));
}

// With two bases, the accesses may have the same index and different tags.
void accesses_to_one_word(generator_t *g) {
    const int32_t word = any_word(g);
    const unsigned base = any_base(g);
    for (unsigned count = 2 + below(g, 4); count; count--) {
        access_at(g, chance(g, 85) ? base : any_base(g), word);
        if (chance(g, 25)) operation(g);
    }
}

void computed_access(generator_t *g) {
    const unsigned address = claim(g), mask = chance(g, 50) ? 0x08 : 0x38;
    emit(g, i_type(MATCH_andi, address, any_source(g), mask));
    filler(g);
    const uint32_t adds[] = {MATCH_add, MATCH_sh1add, MATCH_sh2add, MATCH_sh2add_uw, MATCH_add_uw};
    const uint32_t add = g->config->ext_b && chance(g, 50) ? ONE_OF(g, adds) : MATCH_add;
    emit(g, r_type(add, address, address, any_base(g)));
    filler(g);
    release(g, address);
    access_at(g, address, any_word(g));
}

void pointer_chase(generator_t *g) {
    const unsigned pointer = claim(g), base = any_base(g);
    const int32_t word = any_word(g);
    emit(g, s_type(MATCH_sd, base, base, word));
    for (unsigned count = below(g, 4); count; count--)
        operation(g);
    emit(g, i_type(MATCH_ld, pointer, base, word));
    if (chance(g, 40)) emit(g, i_type(MATCH_ld, pointer, pointer, word));
    filler(g);
    release(g, pointer);
    access_at(g, pointer, any_word(g));
}

// To the same sets as the fixed base, under another tag.
void move_base(generator_t *g) {
    const tandem_config_t *config = g->config;
    const uint32_t way = config->dcache_bytes / config->cache_ways;
    const uint32_t far = 1U << (12 + below(g, 18));
    const uint32_t distance = chance(g, 80) ? below(g, config->cache_ways + 2) * way : far;
    const bool has_low_ram = config->pipeline == TANDEM_PIPELINE_FAST && !g->portable &&
                             config->low_ram_bytes > distance + 3 * DATA_REACH;
    if (has_low_ram && chance(g, 15)) {
        emit_constant(g, g->moving_base, TANDEM_LOW_RAM_BASE + DATA_REACH + distance);
    } else if (distance > config->ram_bytes / 4) {
        return;
    } else if (g->stretch.paged && g->stretch.mode <= SUPERVISOR && chance(g, 60)) {
        const uint64_t window = any_window(g, chance(g, 50) ? USER : g->stretch.mode);
        emit_address_in(g, g->moving_base, window, LABEL_DATA, (int32_t)distance);
    } else {
        emit_address(g, g->moving_base, LABEL_DATA, (int32_t)distance);
    }
    note_written(g, g->moving_base);
}

static uint32_t any_ordering_and_size(generator_t *g) {
    const uint32_t bits = random_bits(g);
    return bits & (3 << 25 | 1 << 12);
}

static void emit_atomic_of(generator_t *g, uint32_t match, unsigned address) {
    const unsigned rd = any_destination(g), rs2 = match == MATCH_lr_w ? 0 : any_source(g);
    emit_result(g, r_type(match | any_ordering_and_size(g), rd, address, rs2), rd);
}

// QEMU 7.2 gives the load's cause when an AMO may not read.
bool has_amos(const generator_t *g) {
    return g->config->ext_a && !(g->portable && g->config->ext_s);
}

// Whether an sc succeeds is for each machine to say, so a portable program has none.
void emit_atomic(generator_t *g, unsigned address) {
    static const uint32_t matches[] = {MATCH_sc_w,      MATCH_lr_w,     MATCH_amoswap_w,
                                       MATCH_amoadd_w,  MATCH_amoxor_w, MATCH_amoand_w,
                                       MATCH_amoor_w,   MATCH_amomin_w, MATCH_amomax_w,
                                       MATCH_amominu_w, MATCH_amomaxu_w};
    const size_t count = g->portable && !has_amos(g) ? 2 : COUNT(matches);
    emit_atomic_of(g, matches[g->portable + below(g, count - g->portable)], address);
}

static unsigned claim_word_address(generator_t *g) {
    const unsigned address = claim(g), base = any_base(g);
    const int32_t word = any_word(g);
    emit(g, i_type(MATCH_addi, address, base, word + (!g->portable && chance(g, 20) ? 4 : 0)));
    return address;
}

void atomic(generator_t *g) {
    unsigned address = claim_word_address(g);
    filler(g);
    release(g, address);
    emit_atomic(g, address);
}

void reserved_pair(generator_t *g) {
    static void (*const between[])(generator_t *) = {filler, filler, filler, exception,
                                                     trap_return};
    unsigned address = claim_word_address(g);
    emit_atomic_of(g, MATCH_lr_w, address);
    ONE_OF(g, between)(g);
    if (chance(g, 15)) emit(g, i_type(MATCH_xori, address, address, 4 << below(g, 3)));
    if (chance(g, 10)) {
        unsigned high = claim(g);
        emit(g, i_type(MATCH_addi, high, ZERO, 1));
        emit(g, i_type(MATCH_slli, high, high, 30 + below(g, 34)));
        emit(g, r_type(MATCH_xor, address, address, high));
        release(g, high);
    }
    for (unsigned count = chance(g, 80) ? 1 : 2; count; count--)
        emit_atomic_of(g, MATCH_sc_w, address);
    release(g, address);
}

static uint32_t unusual_address(generator_t *g) {
    const tandem_config_t *config = g->config;
    const uint32_t addresses[] = {0,
                                  0x800,
                                  TANDEM_ROM_BASE,
                                  TANDEM_ROM_BASE + config->rom_bytes - 8,
                                  TANDEM_ROM_BASE + config->rom_bytes,
                                  0x10000,
                                  TANDEM_LOW_RAM_BASE - 8,
                                  TANDEM_LOW_RAM_BASE + config->low_ram_bytes,
                                  0x09000000,
                                  0x02000008,
                                  0x40000000,
                                  TANDEM_RAM_BASE - 8,
                                  TANDEM_RAM_BASE + config->ram_bytes,
                                  0xfffffff8};
    return ONE_OF(g, addresses);
}

// Misaligned, beyond 32 bits, in the ROM, or where there is nothing.
void faulting_access(generator_t *g) {
    const unsigned address = claim(g), kind = g->portable ? 0 : below(g, 4);
    if (kind == 0) {
        emit(g, i_type(MATCH_addi, address, ZERO, 1));
        emit(g, i_type(MATCH_slli, address, address, g->portable ? 40 : 32 + below(g, 32)));
        emit(g, r_type(MATCH_add, address, address, any_base(g)));
    } else if (kind == 1) {
        emit(g, i_type(MATCH_addi, address, any_base(g), 0));
    } else {
        emit_constant(g, address, unusual_address(g));
    }
    filler(g);
    const bool misaligned = kind == 1 || (!g->portable && chance(g, 15));
    if (misaligned) emit(g, i_type(MATCH_addi, address, address, below(g, 8)));
    if (!g->portable && chance(g, 25))
        emit_atomic(g, address);
    else
        access_at(g, address, 0);
    release(g, address);
    stall_behind(g);
}

// The block around `tohost` is RAM that is not cached. A store of zero to the word asks nothing.
void host_block_access(generator_t *g) {
    const unsigned address = claim(g);
    const int32_t word = 8 * (1 + (int32_t)below(g, 7));
    emit_address(g, address, LABEL_TOHOST, word);
    for (unsigned count = 1 + below(g, 3); count; count--)
        access_at(g, address, 0);
    if (chance(g, 30)) emit(g, s_type(MATCH_sd, address, ZERO, -word));
    release(g, address);
    stall_behind(g);
}
