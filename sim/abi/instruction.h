// What the calling convention needs to know of an instruction.
#ifndef SIM_ABI_INSTRUCTION_H
#define SIM_ABI_INSTRUCTION_H

#include <stdbool.h>
#include <stdint.h>

enum { RA = 1, SP = 2, GP = 3, TP = 4, S0 = 8, A0 = 10, A1 = 11, A7 = 17, REGISTERS = 32 };

// A bit for each register.
typedef uint32_t register_set_t;

#define ONLY(number) ((register_set_t)1 << (number))
#define ARGUMENT_REGISTERS UINT32_C(0x0003fc00)  // a0-a7
#define TEMPORARY_REGISTERS UINT32_C(0xf00000e0) // t0-t6
#define SAVED_REGISTERS UINT32_C(0x0ffc0300)     // s0-s11

static inline unsigned lowest_register(register_set_t set) {
    return (unsigned)__builtin_ctz(set);
}

typedef enum {
    ROLE_OTHER,
    ROLE_COPY,   // mv
    ROLE_OFFSET, // adds a constant
    ROLE_SUM,    // add, sub, and
    ROLE_STORE,
    ROLE_AUIPC,
    // The jumps come last.
    ROLE_JAL,
    ROLE_JALR,
    ROLE_MRET,
} role_t;

typedef struct {
    uint32_t bits;
    register_set_t reads;
    register_set_t uses; // what it reads, less a value that it merely stores
    uint8_t role, rd, rs1, length;
} instruction_t;

enum { INSTRUCTION_SET_BITS = 12, INSTRUCTION_WAYS = 2 };

// Starts as {0}. It has two ways, since two instructions of one loop may well share a set.
typedef struct {
    instruction_t sets[1 << INSTRUCTION_SET_BITS][INSTRUCTION_WAYS];
} instruction_cache_t;

// Puts an instruction in the first way of its set.
void classify_into(instruction_t *set, uint32_t bits);

static inline instruction_t classify(instruction_cache_t *cache, uint32_t bits) {
    instruction_t *set = cache->sets[bits * 0x9e3779b1U >> (32 - INSTRUCTION_SET_BITS)];
    if (set->bits != bits) classify_into(set, bits);
    return *set;
}

#endif
