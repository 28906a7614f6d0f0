// A writer of any kind, and a reader of any kind a few instructions later. Chance alone seldom
// pairs the rare kinds, and never makes an address with them.
#include "sim/fuzz/generator.h"

static void emit_link(generator_t *g, unsigned rd) {
    const label_t next = new_label(g);
    if (chance(g, 50)) {
        emit_transfer(g, r_type(MATCH_jal, rd, 0, 0), next);
    } else {
        emit_address(g, rd, next, 0);
        emit(g, i_type(MATCH_jalr, rd, rd, 0));
    }
    place_label(g, next);
}

static void rewrite_atomically(generator_t *g, unsigned r) {
    emit(g, s_type(MATCH_sd, g->fixed_base, r, 0));
    const uint32_t matches[] = {MATCH_lr_d, MATCH_amoor_d, MATCH_sc_d};
    emit(g, r_type(ONE_OF(g, matches), r, g->fixed_base, ZERO));
}

static void rewrite_by_multiplier(generator_t *g, unsigned r) {
    const unsigned other = claim(g), kind = below(g, 3);
    const uint32_t matches[] = {MATCH_mul, MATCH_divu, MATCH_mulhu};
    // The high half of (r + 1) times all ones is r.
    if (kind == 2) emit(g, i_type(MATCH_addi, r, r, 1));
    emit(g, i_type(MATCH_addi, other, ZERO, kind == 2 ? -1 : 1));
    emit(g, r_type(matches[kind], r, r, other));
    release(g, other);
}

// An address has few enough bits for a double.
static void rewrite_as_float(generator_t *g, unsigned r) {
    const unsigned f = float_destination(g);
    const bool converts = chance(g, 50);
    emit(g, r_type(converts ? MATCH_fcvt_d_l : MATCH_fmv_d_x, f, r, 0));
    emit(g, r_type(converts ? MATCH_fcvt_l_d : MATCH_fmv_x_d, r, f, 0));
}

// The register ends up as it was, or below any memory or device, or, if this returns true, with the
// address of the next instruction.
static bool rewrite(generator_t *g, unsigned r) {
    const bool has_a = g->config->ext_a, has_b = g->config->ext_b;
    const unsigned kind = below(g, g->config->ext_fd ? 21 : 17);
    if (kind < 2) {
        emit_link(g, r);
    } else if (kind >= 17) {
        rewrite_as_float(g, r);
    } else if (kind < 5 && has_a) {
        rewrite_atomically(g, r);
    } else if (kind < 8) {
        rewrite_by_multiplier(g, r);
    } else if (kind < 10) {
        emit(g, kind == 8 && has_b ? r_type(MATCH_cpop, r, r, 0) : r_type(MATCH_sltu, r, ZERO, r));
    } else if (kind < 12) {
        emit(g, s_type(MATCH_sd, g->fixed_base, r, 0));
        emit(g, i_type(MATCH_ld, r, g->fixed_base, 0));
    } else if (kind == 12) {
        emit(g, i_type(MATCH_csrrw, ZERO, r, csr_of(g->stretch.mode, MSCRATCH)));
        emit(g, i_type(MATCH_csrrs, r, ZERO, csr_of(g->stretch.mode, MSCRATCH)));
    } else if (kind < 15 && has_b) {
        emit(g, kind == 13 ? r_type(MATCH_sh3add, r, ZERO, r) : r_type(MATCH_max, r, r, r));
    } else {
        emit(g, i_type(kind % 2 ? MATCH_srli : MATCH_addi, r, r, 0));
    }
    return kind < 2;
}

// Returns the bytes that it has added.
static int32_t gap(generator_t *g) {
    const unsigned count = below(g, 4);
    for (unsigned i = 0; i < count; i++) {
        const unsigned rd = any_destination(g);
        emit(g, i_type(MATCH_xori, rd, any_source(g), i));
    }
    return 4 * (int32_t)count;
}

// For after an instruction that flushes: something that is stalled as it does so.
void stall_behind(generator_t *g) {
    if (chance(g, 50)) return;
    if (chance(g, g->float_percent)) {
        const unsigned f = float_destination(g);
        emit(g, r_type(MATCH_fadd_d, f, f, f));
        emit(g, r_type(MATCH_fsgnjn_d, f, f, f));
        return;
    }
    const unsigned r = claim(g);
    const uint32_t writers[] = {i_type(MATCH_ld, r, g->table, -8),
                                i_type(MATCH_csrrs, r, ZERO, MSCRATCH), r_type(MATCH_mul, r, r, r),
                                i_type(MATCH_slli, r, r, 1)};
    if (chance(g, 60)) gap(g);
    emit(g, ONE_OF(g, writers));
    emit(g, i_type(MATCH_srai, r, r, 1));
    release(g, r);
}

void value_pair(generator_t *g) {
    static const uint32_t readers[] = {MATCH_add,    MATCH_sll,   MATCH_slt,     MATCH_mul,
                                       MATCH_mulh,   MATCH_remw,  MATCH_min,     MATCH_clz,
                                       MATCH_sh1add, MATCH_csrrw, MATCH_sc_d,    MATCH_amoadd_d,
                                       MATCH_sd,     MATCH_bltu,  MATCH_fmv_d_x, MATCH_fcvt_s_l};
    enum { FLOAT_READERS = 2 };
    const unsigned r = claim(g), other = chance(g, 50) ? r : any_source(g);
    const uint32_t match =
        readers[below(g, COUNT(readers) - (g->config->ext_fd ? 0 : FLOAT_READERS))];
    rewrite(g, r);
    gap(g);
    release(g, r);
    const unsigned rd = any_destination(g);
    const bool first = chance(g, 50);
    const unsigned rs1 = first ? r : other, rs2 = first ? other : r;
    switch ((int32_t)match) {
    case MATCH_clz: emit(g, r_type(match, rd, r, 0)); break;
    case MATCH_fmv_d_x:
    case MATCH_fcvt_s_l: emit(g, r_type(match, float_destination(g), r, 0)); break;
    case MATCH_csrrw: emit(g, i_type(match, rd, r, csr_of(g->stretch.mode, MSCRATCH))); break;
    case MATCH_sc_d:
    case MATCH_amoadd_d: emit(g, r_type(match, rd, g->fixed_base, r)); break;
    case MATCH_sd: emit(g, s_type(match, g->fixed_base, r, 0)); break;
    case MATCH_bltu: emit(g, with_distance(r_type(match, 0, rs1, rs2), 4)); break;
    default: emit(g, r_type(match, rd, rs1, rs2));
    }
}

// Where the address turns out to be code, each of these leaves it as it is.
void address_pair(generator_t *g) {
    static const uint32_t atomics[] = {MATCH_lr_w, MATCH_sc_w, MATCH_amoor_w};
    const unsigned r = claim(g), kind = below(g, g->config->ext_a ? 6 : 3);
    const label_t end = new_label(g);
    if (kind == 0) {
        emit_address(g, g->resume, end, 0);
        emit(g, i_type(MATCH_addi, r, g->resume, 0));
    } else {
        emit(g, i_type(MATCH_addi, r, g->moving_base, 0));
    }
    const bool is_code = rewrite(g, r);
    const int32_t distance = gap(g);
    release(g, r);
    const unsigned rd = any_destination(g);
    const bool is_float = g->config->ext_fd && chance(g, 50);
    if (kind == 0)
        emit(g, i_type(MATCH_jalr, rd, r, is_code ? distance + 4 : 0));
    else if (kind == 1)
        emit(g, i_type(is_float ? MATCH_flw : MATCH_lh, rd, r, 0));
    else if (kind == 2)
        emit(g, s_type(is_float ? MATCH_fsw : MATCH_sw, r, any_source(g), is_code));
    else
        emit(g, r_type(atomics[kind - 3], rd, r, ZERO));
    place_label(g, end);
}

// A pair meets in the pipeline only once it is cached and its jumps are learnt.
void repeated_pairs(generator_t *g) {
    const unsigned counter = borrow(g);
    if (!counter) return;
    const label_t top = new_label(g);
    emit(g, i_type(MATCH_addi, counter, ZERO, 3));
    place_label(g, top);
    for (unsigned count = 4 + below(g, 12); count; count--)
        (chance(g, 50) ? address_pair : value_pair)(g);
    emit(g, i_type(MATCH_addi, counter, counter, -1));
    emit_transfer(g, r_type(MATCH_blt, 0, ZERO, counter), top);
    release(g, counter);
}
