// Random operations that meet ties, cancellation, overflow and underflow far more often than
// chance.
#include "tests/fpu/operation.h"

#include <stdlib.h>

static int below(int limit) {
    return (int)(random() % limit);
}

static int near(int centre, int spread) {
    return centre - spread + below(2 * spread + 1);
}

static uint64_t noise(void) {
    uint64_t bits = 0;
    for (int i = 0; i < 3; i++)
        bits = bits << 31 ^ random();
    return bits;
}

// Mostly a few runs of ones and zeros.
static uint64_t pattern(int width) {
    uint64_t ones = ~UINT64_C(0) >> (64 - width);
    uint64_t bits = below(2) ? ones : 0;
    for (int edges = below(4); edges > 0; edges--)
        bits ^= ones >> below(width);
    uint64_t noisy = below(8) == 0 ? ones : below(4) == 0 ? ones >> below(width) : 0;
    return bits ^ (noise() & noisy);
}

static int any_exponent(format_t f) {
    int top = 2 * f.bias + 1;
    switch (below(8)) {
    case 0: return 0;
    case 1: return near(top, 2);
    case 2: return below(f.precision + 4);
    case 3: return near(f.bias, f.precision + 4);
    default: return below(top);
    }
}

static uint64_t number(format_t f, int exponent) {
    int top = 2 * f.bias + 1;
    bool negative = below(2);
    exponent = exponent < 0 ? 0 : exponent > top ? top : exponent;
    uint64_t value = encode(f, negative, exponent, pattern(f.precision - 1));
    return f.bits == 32 && below(100) == 0 ? value ^ UINT64_C(1) << (32 + below(32)) : value;
}

// An exponent at which a result has a corner.
static int result_exponent(format_t f) {
    switch (below(4)) {
    case 0: return near(0, 2);
    case 1: return 2 - below(f.precision + 6);
    case 2: return near(2 * f.bias, 2);
    default: return any_exponent(f);
    }
}

static uint64_t neighbour(format_t f, uint64_t value) {
    value += near(0, 2);
    return value ^ (uint64_t)below(2) << (f.bits - 1);
}

static operation_t random_instruction(void) {
    static const struct {
        unsigned kind, funct3s, rs2s; // the number of legal values; no funct3s for a rounding mode
    } rows[] = {
        {FUSED, 0, 32},       {FUSED, 0, 32},       {FUSED, 0, 32},    {FUSED, 0, 32},
        {ADD, 0, 32},         {SUBTRACT, 0, 32},    {MULTIPLY, 0, 32}, {MULTIPLY, 0, 32},
        {DIVIDE, 0, 32},      {ROOT, 0, 1},         {TO_FLOAT, 0, 1},  {TO_INTEGER, 0, 4},
        {TO_INTEGER, 0, 4},   {FROM_INTEGER, 0, 4}, {MIN_MAX, 2, 32},  {COMPARE, 3, 32},
        {INJECT_SIGN, 3, 32}, {TO_X, 2, 1},         {FROM_X, 1, 1},
    };
    int row = below(sizeof rows / sizeof *rows);
    unsigned kind = rows[row].kind, wide = below(2), frm = below(5);
    unsigned funct3 = rows[row].funct3s ? below((int)rows[row].funct3s)
                      : below(4)        ? below(5)
                                        : DYNAMIC;
    unsigned rs2 = kind == TO_FLOAT ? !wide : (unsigned)below((int)rows[row].rs2s);
    uint32_t insn = (noise() & 0xf8f80) | wide << 25 | rs2 << 20 | funct3 << 12;
    insn |= kind == FUSED ? (noise() & 0xf800000c) | OP_FMADD : kind << 27 | OP_FP;
    return (operation_t){.insn = insn, .frm = frm};
}

operation_t random_operation(void) {
    operation_t o = random_instruction();
    format_t f = format(is_double(o.insn));
    int exponent = any_exponent(f), goal = result_exponent(f);
    o.a = number(f, exponent);
    o.b = number(f, any_exponent(f));
    o.c = number(f, any_exponent(f));
    if (below(8) == 0 && kind_of(o.insn) != TO_FLOAT) return o;

    operation_t product = {.insn = MULTIPLY << 27 | (o.insn & 1 << 25) | OP_FP};
    switch (kind_of(o.insn)) {
    case FUSED:
        product.a = o.a;
        product.b = o.b = number(f, goal + f.bias - exponent);
        o.c = below(3) ? number(f, near(goal, 2 * f.precision + 8))
                       : neighbour(f, reference(product).value);
        break;
    case MULTIPLY: o.b = number(f, goal + f.bias - exponent); break;
    case DIVIDE: o.b = number(f, exponent + f.bias - goal); break;
    case ROOT:
        product.a = product.b = number(f, near(f.bias, f.bias / 2 + f.precision / 2));
        if (below(2)) o.a = reference(product).value + near(0, 1);
        break;
    case TO_FLOAT:
        if (f.bits == 64)
            o.a = number(format(false), any_exponent(format(false)));
        else if (below(4) == 0)
            o.a = number(format(true), any_exponent(format(true)));
        else
            o.a = number(format(true), goal - f.bias + format(true).bias);
        break;
    case TO_INTEGER:
        o.a = number(f, f.bias + (below(2) ? near(32, 36) : near(32 * below(3), 2)));
        break;
    case FROM_INTEGER:
    case FROM_X:
        o.a = pattern(1 + below(64));
        if (below(2)) o.a = ~o.a;
        break;
    default: o.b = below(3) ? number(f, near(exponent, f.precision + 4)) : neighbour(f, o.a);
    }
    return o;
}
