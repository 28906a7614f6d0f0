// A whole program: set-up, a body of random pieces that runs many times, the ending, the trap
// handlers, functions that alias in the predictor, and data.
#include "sim/fuzz/generator.h"

enum { MOST_DEPTH = 3, TWIN_BYTES = 256, LEAST_POOL = 5 };

// A body's length in items times its rounds. It gives some hundred thousand cycles.
enum { WORK = 12800 };

enum {
    NESTS = 1,
    OUTERMOST = 2,
    KNOWN_MODE = 4,
    OWN_MACHINE = 8,
    ATOMICS = 16,
    FLOATS = 32,
    MODES = 64,
};

static const struct {
    void (*make)(generator_t *g);
    unsigned weight, needs;
} kinds[] = {
    {operations, 300, 0},
    {new_value, 120, 0},
    {plain_access, 120, 0},
    {accesses_to_one_word, 60, 0},
    {computed_access, 40, 0},
    {pointer_chase, 30, 0},
    {move_base, 16, 0},
    {atomic, 12, ATOMICS},
    {reserved_pair, 8, ATOMICS | OWN_MACHINE},
    {faulting_access, 8, 0},
    {host_block_access, 4, OWN_MACHINE},
    {value_pair, 36, OWN_MACHINE},
    {address_pair, 16, OWN_MACHINE},
    {repeated_pairs, 6, OWN_MACHINE | NESTS},
    {skip, 120, 0},
    {loop, 40, NESTS},
    {function, 20, NESTS},
    {computed_jump, 16, 0},
    {unbalanced_link, 8, NESTS},
    {call_twins, 12, NESTS},
    {patched_code, 8, 0},
    {patched_halves, 2, 0},
    {wild_jump, 4, NESTS | OWN_MACHINE},
    {end_of_memory, 2, NESTS | OWN_MACHINE},
    {fence, 2, 0},
    {fences_at_line_end, 1, OUTERMOST},
    {csr_access, 24, 0},
    {csr_trial, 3, OWN_MACHINE},
    {exception, 10, 0},
    {trap_return, 3, 0},
    {enable_interrupts, 10, OWN_MACHINE},
    {device_access, 8, OWN_MACHINE},
    {raise_interrupt, 4, NESTS | OWN_MACHINE},
    {wait_for_interrupt, 2, OWN_MACHINE},
    {plic_accesses, 4, MODES | NESTS | OWN_MACHINE},
    {float_operations, 150, FLOATS},
    {float_csr_access, 16, FLOATS},
    {bad_rounding_mode, 3, FLOATS},
    {float_state, 6, FLOATS},
    {change_mode, 20, MODES | OUTERMOST},
    {page_edge, 30, MODES | OUTERMOST},
    {sandbox_access, 24, MODES | KNOWN_MODE},
    {sandbox_call, 12, MODES | KNOWN_MODE},
    {fence_translations, 4, MODES | KNOWN_MODE},
    {lock_protection, 8, MODES | KNOWN_MODE},
};
_Static_assert(COUNT(kinds) <= MOST_PIECE_KINDS, "each kind needs a weight");

static bool fits_here(const generator_t *g, unsigned needs) {
    const unsigned deepest = needs & OUTERMOST ? 1 : needs & NESTS ? MOST_DEPTH : MOST_DEPTH + 1;
    return g->depth <= deepest && !(needs & KNOWN_MODE && g->stretch.mode == ANY_MODE);
}

static void piece(generator_t *g) {
    size_t kind = 0;
    for (unsigned left = below(g, g->total_weight); left >= g->weights[kind]; kind++)
        left -= g->weights[kind];
    g->depth++;
    (fits_here(g, kinds[kind].needs) ? kinds[kind].make : operation)(g);
    g->depth--;
}

void pieces(generator_t *g, unsigned most) {
    for (unsigned count = 1 + below(g, most); count; count--)
        piece(g);
}

// Leaving some kinds out and making others common reaches states that an even mixture would not.
static void choose_character(generator_t *g) {
    static const unsigned factors[] = {0, 0, 1, 1, 1, 1, 2, 8}, percents[] = {0, 20, 50, 90};
    for (size_t i = 0; i < COUNT(kinds); i++) {
        unsigned factor = i < 2 ? 1 : ONE_OF(g, factors);
        if (kinds[i].needs & OWN_MACHINE && g->portable) factor = 0;
        if (kinds[i].needs & ATOMICS && !g->config->ext_a && (g->portable || chance(g, 90)))
            factor = 0;
        if (kinds[i].needs & FLOATS && !g->config->ext_fd) factor = 0;
        if (kinds[i].needs & MODES && !g->config->ext_s) factor = 0;
        g->total_weight += g->weights[i] = factor * kinds[i].weight;
    }
    g->compressed_percent = ONE_OF(g, percents);
    g->recent_percent = 30 + below(g, 60);
    for (size_t i = 1; i < COUNT(g->hot_offsets); i++)
        g->hot_offsets[i] = 8 * (int32_t)below(g, chance(g, 50) ? 4 : 200);
    if (!g->portable && chance(g, 60)) g->listing.noise.bus = 1 + below(g, 9999);
    if (!g->portable && chance(g, 75)) g->listing.noise.interrupts = 1 + below(g, 9999);
}

static void choose_system(generator_t *g) {
    static const unsigned floats[] = {0, 10, 30, 60}, doubles[] = {0, 50, 50, 100};
    static const unsigned paged[] = {0, 70, 100, 100, 100, 100}, delegated[] = {0, 50, 50, 90};
    g->float_percent = g->config->ext_fd ? ONE_OF(g, floats) : 0;
    g->double_percent = ONE_OF(g, doubles);
    g->paged_percent = ONE_OF(g, paged);
    g->delegated_percent = ONE_OF(g, delegated);
    g->may_lock = chance(g, 40);
    g->calls_with_ebreak = chance(g, 50);
}

static unsigned take_register(generator_t *g, uint32_t among) {
    unsigned number = one_register(g, g->spare & among);
    g->spare &= ~(1U << number);
    return number;
}

static void choose_registers(generator_t *g) {
    g->spare = ~(1U << ZERO | 1U << RA | 1U << T0);
    g->moving_base = take_register(g, SHORT_REGISTERS);
    g->fixed_base = take_register(g, chance(g, 60) ? 1U << SP : SHORT_REGISTERS);
    g->scratch = take_register(g, ~SHORT_REGISTERS);
    g->resume = take_register(g, ~SHORT_REGISTERS);
    g->table = take_register(g, ~SHORT_REGISTERS);
    g->sum = take_register(g, ~SHORT_REGISTERS);
    if (g->config->ext_s) {
        g->supervisor_scratch = take_register(g, ~SHORT_REGISTERS);
        g->damaged = take_register(g, ~SHORT_REGISTERS);
    }
    for (unsigned i = 0, size = LEAST_POOL + below(g, g->config->ext_s ? 12 : 14); i < size; i++)
        g->pool |= 1U << take_register(g, i < 3 ? SHORT_REGISTERS : ~0U);
}

static void set_up(generator_t *g) {
    place_label(g, LABEL_START);
    if (g->config->ext_s) page_tables(g);
    g->piece++;
    emit_address(g, g->scratch, LABEL_HANDLER, 0);
    emit(g, i_type(MATCH_csrrw, ZERO, g->scratch, MTVEC));
    g->piece++;
    emit_address(g, g->fixed_base, LABEL_DATA, 0);
    emit(g, i_type(MATCH_addi, g->moving_base, g->fixed_base, 0));
    for (unsigned rd = 1; rd < 32; rd++)
        if (rd != g->fixed_base && rd != g->moving_base && rd != g->resume && rd != g->damaged)
            emit(g, i_type(MATCH_ld, rd, g->fixed_base, -8 * rd));
    if (g->config->ext_fd) set_up_floats(g);
    if (g->config->ext_s) {
        g->piece++;
        emit_constant(g, g->resume, 0);
        emit_constant(g, g->damaged, 0);
        emit_undamaged_settings(g, g->scratch);
        set_up_sandbox(g);
        emit_satp(g, g->paged_percent);
    }
    g->piece++;
    if (!g->portable) enable_interrupts(g);
}

static void body(generator_t *g) {
    const unsigned length = 200U << below(g, 5), rounds = borrow(g);
    const label_t top = new_label(g), end = new_label(g);
    g->piece++;
    emit_constant(g, rounds, WORK / length);
    place_label(g, top);
    emit(g, i_type(MATCH_andi, g->table, rounds, CONSTANTS / 2 - 1));
    emit(g, i_type(MATCH_slli, g->table, g->table, 3));
    emit(g, r_type(MATCH_sub, g->table, g->fixed_base, g->table));
    const bool paged = g->stretch.paged, changes_mode = g->config->ext_s && chance(g, 90);
    g->piece++;
    if (changes_mode) change_mode(g);
    for (size_t last = g->listing.count + length; g->listing.count < last;) {
        g->piece++;
        piece(g);
    }
    g->piece++;
    if (g->config->ext_s) return_to_machine_mode(g, paged);
    g->piece++;
    emit(g, i_type(MATCH_addi, rounds, rounds, -1));
    emit_transfer(g, r_type(MATCH_bge, 0, ZERO, rounds), end);
    emit_transfer(g, MATCH_jal, top);
    place_label(g, end);
}

// Adds in every register and the data around the fixed base, and prints the sum as 16 letters.
static void print_sum(generator_t *g) {
    const unsigned a = g->scratch, b = g->table, c = g->moving_base, sum = g->sum;
    const label_t words = new_label(g), letters = new_label(g);
    for (unsigned rs = 1; rs < 32; rs++)
        if (rs != sum) emit(g, r_type(MATCH_add, sum, sum, rs));
    emit(g, i_type(MATCH_addi, a, g->fixed_base, -2048));
    emit(g, i_type(MATCH_addi, b, g->fixed_base, 2040));
    place_label(g, words);
    emit(g, i_type(MATCH_ld, c, a, 0));
    emit(g, r_type(MATCH_add, sum, sum, c));
    emit(g, i_type(MATCH_addi, a, a, 8));
    emit_transfer(g, r_type(MATCH_bgeu, 0, b, a), words);

    emit_constant(g, a, UART);
    emit_constant(g, b, 16);
    place_label(g, letters);
    emit(g, i_type(MATCH_srli, c, sum, 60));
    emit(g, i_type(MATCH_addi, c, c, 'a'));
    emit(g, s_type(MATCH_sb, a, c, 0));
    emit(g, i_type(MATCH_slli, sum, sum, 4));
    emit(g, i_type(MATCH_addi, b, b, -1));
    emit_transfer(g, r_type(MATCH_bne, 0, b, ZERO), letters);
    emit_constant(g, c, '\n');
    emit(g, s_type(MATCH_sb, a, c, 0));
}

// A machine that has no finisher takes a fault on it, and is told through `tohost`.
static void ending(generator_t *g) {
    g->piece++;
    if (g->portable) print_sum(g);
    emit_constant(g, g->table, 0x5555);
    emit_store_word(g, FINISHER, g->table);
    if (!g->portable) return;
    const label_t end = new_label(g);
    emit_constant(g, g->table, 1);
    emit_address(g, g->scratch, LABEL_TOHOST, 0);
    emit(g, s_type(MATCH_sd, g->scratch, g->table, 0));
    place_label(g, end);
    emit_transfer(g, MATCH_jal, end);
}

// So far apart that the target buffer's tags agree; if RAM is too small, that its indices do.
static uint32_t twin_distance(const tandem_config_t *config) {
    enum { TAG_BITS = 8 };
    uint32_t distance = 4 * config->btb_entries << TAG_BITS;
    while (distance > config->ram_bytes / 4)
        distance /= 2;
    return distance;
}

// Short functions that are dense in jumps, and call nothing.
static void twins(generator_t *g) {
    g->twins_exist = false;
    g->depth = MOST_DEPTH;
    if (g->config->ext_s) g->stretch.mode = ANY_MODE;
    for (unsigned side = 0; side < 2; side++)
        for (unsigned pair = 0; pair < TWINS; pair++) {
            g->piece++;
            if (side) place_after(g, g->twins[pair][0], twin_distance(g->config));
            if (!side && pair) place_after(g, g->twins[pair - 1][0], TWIN_BYTES);
            place_label(g, g->twins[pair][side]);
            for (unsigned count = 1 + below(g, 4); count; count--)
                (chance(g, 50) ? skip : piece)(g);
            emit_jump_to(g, ZERO, RA);
        }
}

static void data(generator_t *g) {
    enum { HOST_BLOCK = 64 };
    g->piece++;
    emit_align(g, HOST_BLOCK);
    place_label(g, LABEL_TOHOST);
    const unsigned floats = g->config->ext_fd ? 2 * CONSTANTS : 0;
    place_after(g, LABEL_TOHOST, HOST_BLOCK + DATA_REACH - 8 * (CONSTANTS + floats));
    for (unsigned i = 0; i < floats; i++)
        add_item(g, (item_t){.kind = ITEM_DATA, .value = float_corner_value(g, i >= CONSTANTS)});
    for (unsigned i = 0; i < CONSTANTS; i++)
        add_item(g, (item_t){.kind = ITEM_DATA, .value = corner_value(g)});
    place_label(g, LABEL_DATA);
}

listing_t generate(const tandem_config_t *config, uint64_t seed, bool portable) {
    generator_t *g = &(generator_t){.config = config,
                                    .portable = portable,
                                    .listing = {.labels = NAMED_LABELS},
                                    .random = seed,
                                    .stretch.mode = MACHINE,
                                    .twins_exist = true};
    g->random = random_bits(g);
    for (unsigned i = 0; i < 2 * TWINS; i++)
        g->twins[i / 2][i % 2] = new_label(g);
    choose_character(g);
    choose_system(g);
    choose_registers(g);

    set_up(g);
    body(g);
    ending(g);
    handlers(g);
    twins(g);
    data(g);
    return g->listing;
}
