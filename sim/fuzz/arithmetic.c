// Instructions that only compute.
#include "sim/fuzz/generator.h"

#include "tandem/isa.h"

static const encoding_t encodings[OP_COUNT] = {
#define INSN(name, match, format, extension, kind)                                                 \
    [OP_##name] = {match, FORMAT_##format, KIND_##kind},
#include "isa/encodings.def"
};

const encoding_t *any_encoding(generator_t *g, const unsigned percent[KINDS]) {
    for (;;) {
        op_t op = below(g, OP_COUNT);
        // QEMU 7.2 has no Zicond, and gets ctzw wrong when the low word is zero.
        bool is_portable = op != OP_czero_eqz && op != OP_czero_nez && op != OP_ctzw;
        if (chance(g, percent[encodings[op].kind]) && (is_portable || !g->portable) &&
            !tandem_missing_extension(g->config, encodings[op].match))
            return &encodings[op];
    }
}

// The slow kinds are rarer, or the pipeline would seldom be full.
uint32_t any_operation(generator_t *g, unsigned rd) {
    static const unsigned percent[KINDS] = {
        [KIND_ALU] = 100,    [KIND_SHIFT] = 35,  [KIND_SCALED] = 40,
        [KIND_COMPARE] = 60, [KIND_SELECT] = 40, [KIND_COUNT] = 12,
        [KIND_MUL] = 100,    [KIND_MULH] = 20,   [KIND_DIV] = 8};
    const encoding_t *encoding = any_encoding(g, percent);
    const uint32_t match = encoding->match, immediate = corner_value(g);
    const unsigned rs1 = any_source(g);
    switch (encoding->format) {
    case FORMAT_REG: return r_type(match, rd, rs1, any_source(g));
    case FORMAT_IMM: return i_type(match, rd, rs1, immediate);
    case FORMAT_SHAMT: return i_type(match, rd, rs1, immediate % 64);
    case FORMAT_SHAMTW: return i_type(match, rd, rs1, immediate % 32);
    case FORMAT_UPPER: return u_type(match, rd, immediate);
    default: return r_type(match, rd, rs1, 0);
    }
}

// Where a compressed instruction has a register.
typedef enum {
    AT_X0,
    AT_RA,
    AT_SP,
    AT_AT11_7,
    AT_AT6_2,
    AT_AT9_7,
    AT_AT4_2,
    AT_F11_7,
    AT_F6_2,
    AT_F4_2
} place_t;

static const struct short_encoding {
    uint16_t mask, match;
    op_t op;
    place_t rd, rs2;
} short_encodings[] = {
#define SHORT(name, mask, match, op, rd, rs1, rs2, ...) {mask, match, OP_##op, AT_##rd, AT_##rs2},
#include "isa/encodings.def"
};

static const struct short_encoding *short_encoding_of(uint32_t bits) {
    const struct short_encoding *row = short_encodings;
    while ((bits & row->mask) != row->match)
        row++;
    return row;
}

static uint32_t with_register(uint32_t bits, place_t place, unsigned number) {
    switch (place) {
    case AT_AT11_7: return (bits & ~0xf80U) | number << 7;
    case AT_AT6_2: return (bits & ~0x7cU) | number << 2;
    case AT_AT9_7: return (bits & ~0x380U) | number % 8 << 7;
    case AT_AT4_2: return (bits & ~0x1cU) | number % 8 << 2;
    default: return bits;
    }
}

uint32_t any_short_operation(generator_t *g, unsigned *rd) {
    for (;;) {
        const struct short_encoding *row = &ONE_OF(g, short_encodings);
        if (!kind_computes(encodings[row->op].kind)) continue;
        *rd = any_destination(g);
        if (row->rd == AT_SP ? *rd != SP : row->rd != AT_AT11_7 && !(SHORT_REGISTERS >> *rd & 1))
            continue;
        uint32_t bits = row->match | (uint16_t)(random_bits(g) & ~row->mask);
        bits = with_register(with_register(bits, row->rd, *rd), row->rs2, any_source(g));
        if (short_encoding_of(bits) == row) return bits;
    }
}

void operation(generator_t *g) {
    unsigned rd = any_destination(g);
    uint32_t bits =
        chance(g, g->compressed_percent) ? any_short_operation(g, &rd) : any_operation(g, rd);
    emit_result(g, bits, rd);
}

void operations(generator_t *g) {
    for (unsigned count = 1 + below(g, 6); count; count--)
        operation(g);
}

// Left to themselves, the registers would soon all hold 0 or -1.
void new_value(generator_t *g) {
    unsigned rd = any_destination(g);
    emit_result(g, i_type(MATCH_ld, rd, g->table, -8 * (1 + below(g, CONSTANTS / 2))), rd);
}

void filler(generator_t *g) {
    static void (*const kinds[])(generator_t *) = {operation, operation, operation, plain_access,
                                                   new_value};
    for (unsigned count = chance(g, 40) ? 0 : 1 + below(g, 3); count; count--)
        ONE_OF(g, kinds)(g);
}
