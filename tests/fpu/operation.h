// One floating-point instruction with its operands, and what it should give.
#ifndef TESTS_FPU_OPERATION_H
#define TESTS_FPU_OPERATION_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t insn;
    unsigned frm;
    uint64_t a, b, c;
} operation_t;

typedef struct {
    uint64_t value;
    unsigned flags;
} outcome_t;

// Bits 31:27 of an OP-FP instruction.
enum {
    ADD = 0,
    SUBTRACT = 1,
    MULTIPLY = 2,
    DIVIDE = 3,
    INJECT_SIGN = 4,
    MIN_MAX = 5,
    TO_FLOAT = 8,
    ROOT = 11,
    COMPARE = 20,
    TO_INTEGER = 24,
    FROM_INTEGER = 26,
    TO_X = 28,
    FROM_X = 30,
    FUSED = 32, // any of the four opcodes
};

enum { OP_FP = 0x53, OP_FMADD = 0x43 };
enum { TO_EVEN, TO_ZERO, DOWN, UP, TO_AWAY, DYNAMIC = 7 };

typedef struct {
    int bits, precision, bias;
} format_t;

static inline format_t format(bool is_double) {
    return is_double ? (format_t){64, 53, 1023} : (format_t){32, 24, 127};
}

static inline uint64_t encode(format_t f, bool negative, int exponent, uint64_t fraction) {
    uint64_t box = f.bits == 32 ? ~UINT64_C(0) << 32 : 0;
    return box | (uint64_t)negative << (f.bits - 1) | (uint64_t)exponent << (f.precision - 1) |
           fraction;
}

static inline unsigned kind_of(uint32_t insn) {
    return (insn & 0x7f) == OP_FP ? insn >> 27 : FUSED;
}

static inline bool is_double(uint32_t insn) {
    return insn >> 25 & 1;
}

// By MPFR.
outcome_t reference(operation_t operation);

// Any legal instruction, with operands that favour the corners. Uses random().
operation_t random_operation(void);

#endif
