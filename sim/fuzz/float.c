// Floating point: a few registers, so that operations wait for one another, and values at the
// edges.
#include "sim/fuzz/generator.h"

enum { DYNAMIC = 7, ROUNDING_MODES = 5 };

// Exponents at which a result is about to overflow, underflow or leave an integer's or a single's
// range.
static int any_exponent(generator_t *g, int bias, int fraction_bits) {
    static const int limits[] = {23, 31, 32, 52, 63, 64, 127, -126, -149};
    const int near = (int)below(g, 5) - 2, wide = (int)below(g, fraction_bits + 4);
    switch (below(g, 16)) {
    case 0: return 0;
    case 1: return 2 * bias + 1;
    case 2: return near;
    case 3: return 2 * bias + near;
    case 4: return bias / 2 + near - (chance(g, 50) ? wide / 2 : 0);
    case 5: return bias + bias / 2 + near;
    case 6:
    case 7: return bias + ONE_OF(g, limits) + near / 2;
    case 8: return bias + wide;
    case 9: return bias - wide;
    case 10: return wide;
    case 11: return (int)below(g, 2 * bias);
    default: return bias + near;
    }
}

uint64_t float_corner_value(generator_t *g, bool is_double) {
    const int fraction_bits = is_double ? 52 : 23, bias = is_double ? 1023 : 127;
    const int most = 2 * bias + 1, wanted = any_exponent(g, bias, fraction_bits);
    const uint64_t exponent = wanted < 0 ? 0 : wanted > most ? most : wanted;
    const uint64_t bits = chance(g, 20) ? 0 : corner_value(g);
    const uint64_t fraction =
        (chance(g, 50) ? bits : bits << (64 - fraction_bits)) >> (64 - fraction_bits);
    const uint64_t sign = chance(g, 50) ? most + 1 : 0;
    const uint64_t box = is_double ? 0 : chance(g, 95) ? UINT64_MAX : corner_value(g);
    return box << 32 | (sign | exponent) << fraction_bits | fraction;
}

unsigned float_source(generator_t *g, bool is_double) {
    const uint32_t suitable = g->float_pool & (is_double ? g->doubles : ~g->doubles);
    const unsigned recent = ONE_OF(g, g->recent_floats);
    if (suitable >> recent & 1 ? chance(g, g->recent_percent) : chance(g, 10)) return recent;
    return chance(g, 5) ? below(g, 32) : one_register(g, suitable ? suitable : g->float_pool);
}

unsigned float_destination(generator_t *g) {
    return one_register(g, g->float_pool);
}

// No interrupt comes to a portable program, so it may use the handler's register.
static void add_to_sum(generator_t *g, uint32_t bits) {
    if (!g->portable) return;
    emit(g, bits | r_type(0, g->scratch, 0, 0));
    emit(g, r_type(MATCH_add, g->sum, g->sum, g->scratch));
}

void emit_float_result(generator_t *g, uint32_t bits, unsigned rd, bool is_double) {
    emit(g, bits);
    note_recent(g->recent_floats, rd);
    g->doubles = (g->doubles & ~(1U << rd)) | (uint32_t)is_double << rd;
    add_to_sum(g, r_type(MATCH_fmv_x_d, 0, rd, 0));
}

// Left to themselves, the registers would soon all hold NaNs.
static void load_constant(generator_t *g, unsigned rd, unsigned base) {
    const bool is_double = chance(g, g->double_percent);
    const int32_t index = (is_double ? 1 : 2) * CONSTANTS + 1 + (int32_t)below(g, CONSTANTS / 2);
    const uint32_t load = is_double || chance(g, 30) ? MATCH_fld : MATCH_flw;
    emit_float_result(g, i_type(load, rd, base, -8 * index), rd, is_double);
}

void set_up_floats(generator_t *g) {
    g->piece++;
    emit_csr(g, MATCH_csrrs, MSTATUS, STATUS_FS_LOW);
    g->float_pool = 1U << one_register(g, SHORT_REGISTERS);
    for (unsigned count = 2 + below(g, 10); count; count--)
        g->float_pool |= 1U << below(g, 32);
    // Nothing may have written a register during reset.
    for (unsigned rs = g->portable || chance(g, 70) ? 32 : 0; rs < 32; rs++)
        emit(g, r_type(MATCH_fmv_x_d, g->scratch, rs, 0));
    g->piece++;
    for (unsigned rd = 0; rd < 32; rd++)
        load_constant(g, rd, g->fixed_base);
}

static const encoding_t *any_float_encoding(generator_t *g, bool is_double) {
    static const unsigned percent[KINDS] = {[KIND_FLOAT_QUICK] = 60,
                                            [KIND_FLOAT_QUICK_TO_X] = 40,
                                            [KIND_FLOAT_LONG] = 100,
                                            [KIND_FLOAT_TO_X] = 30,
                                            [KIND_FLOAT_DIV] = 30};
    for (;;) {
        const encoding_t *encoding = any_encoding(g, percent);
        if ((encoding->match >> 25 & 1) == is_double) return encoding;
    }
}

static void float_operation(generator_t *g) {
    const bool is_double = chance(g, g->double_percent);
    const encoding_t *encoding = any_float_encoding(g, is_double);
    const format_t format = encoding->format;
    const bool converts = encoding->match == MATCH_fcvt_s_d || encoding->match == MATCH_fcvt_d_s;
    const bool from_x = format == FORMAT_FX || format == FORMAT_FX_RM || format == FORMAT_FX_WIDEN;
    const bool has_two = format == FORMAT_FFF || format == FORMAT_XFF || format == FORMAT_FFF_RM;

    uint32_t bits = encoding->match;
    bits |= (from_x ? any_source(g) : float_source(g, is_double != converts)) << 15;
    if (has_two || format == FORMAT_FFFF_RM) bits |= float_source(g, is_double) << 20;
    if (format == FORMAT_FFFF_RM) bits |= float_source(g, is_double) << 27;
    if (kind_rounds(encoding->kind))
        bits |= (chance(g, 40) ? DYNAMIC : below(g, ROUNDING_MODES)) << 12;

    if (encoding->kind == KIND_FLOAT_TO_X || encoding->kind == KIND_FLOAT_QUICK_TO_X) {
        const unsigned rd = any_destination(g);
        emit_result(g, bits | rd << 7, rd);
    } else {
        const unsigned rd = float_destination(g);
        emit_float_result(g, bits | rd << 7, rd, is_double);
    }
    add_to_sum(g, i_type(MATCH_csrrw, 0, ZERO, FFLAGS));
}

void float_operations(generator_t *g) {
    for (unsigned count = 1 + below(g, 8); count; count--) {
        if (chance(g, 35)) load_constant(g, float_destination(g), g->table);
        if (chance(g, 15)) filler(g);
        float_operation(g);
    }
}

static void set_rounding_mode(generator_t *g, unsigned mode) {
    const unsigned rd = any_destination(g);
    if (chance(g, 50))
        emit_result(g, i_type(MATCH_csrrwi, rd, mode, FRM), rd);
    else
        emit_csr(g, MATCH_csrrw, FCSR, mode << 5 | some_bits(g, 0x1f1f, 30));
}

void float_csr_access(generator_t *g) {
    static const uint32_t writes[] = {MATCH_csrrw, MATCH_csrrs, MATCH_csrrc, MATCH_csrrwi};
    float_operation(g);
    filler(g);
    const unsigned rd = any_destination(g), source = any_source(g);
    switch (below(g, 3)) {
    case 0: set_rounding_mode(g, below(g, ROUNDING_MODES)); break;
    case 1: emit_result(g, i_type(MATCH_csrrs, rd, ZERO, FFLAGS + below(g, 3)), rd); break;
    default: emit_result(g, i_type(ONE_OF(g, writes), rd, source, FFLAGS), rd);
    }
}

void bad_rounding_mode(generator_t *g) {
    set_rounding_mode(g, ROUNDING_MODES + below(g, 3));
    float_operations(g);
    set_rounding_mode(g, below(g, ROUNDING_MODES));
}

// The unit is off, initial or clean for one thing, which may make it dirty.
void float_state(generator_t *g) {
    static void (*const uses[])(generator_t *) = {float_operation, float_operation, plain_access,
                                                  float_csr_access};
    if (g->stretch.mode != MACHINE && g->stretch.mode != SUPERVISOR) return;
    const unsigned status = csr_of(g->stretch.mode, MSTATUS), rd = any_destination(g);
    float_operation(g);
    emit_csr(g, MATCH_csrrc, status, STATUS_FS);
    emit_csr(g, MATCH_csrrs, status, below(g, 3) * STATUS_FS_LOW);
    ONE_OF(g, uses)(g);
    if (!g->portable) emit_result(g, i_type(MATCH_csrrs, rd, ZERO, status), rd);
    emit_csr(g, MATCH_csrrs, status, STATUS_FS_LOW);
}
