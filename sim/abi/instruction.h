// What the calling convention needs to know of an instruction.
#ifndef SIM_ABI_INSTRUCTION_H
#define SIM_ABI_INSTRUCTION_H

#include <stdbool.h>
#include <stdint.h>

// Register fn is X_REGISTERS + n.
enum { RA = 1, SP = 2, GP = 3, TP = 4, S0 = 8, A0 = 10, A1 = 11, A7 = 17, X_REGISTERS = 32 };
enum { FA0 = 42, FA1 = 43, FA7 = 49, REGISTERS = 64 };

// A bit for each register.
typedef uint64_t register_set_t;

#define ONLY(number) ((register_set_t)1 << (number))
#define F_REGISTERS UINT64_C(0xffffffff00000000)
#define ARGUMENT_REGISTERS UINT64_C(0x0003fc000003fc00)  // a0-a7 and fa0-fa7
#define TEMPORARY_REGISTERS UINT64_C(0xf00000fff00000e0) // t0-t6 and ft0-ft11
#define SAVED_REGISTERS UINT64_C(0x0ffc03000ffc0300)     // s0-s11 and fs0-fs11

static inline register_set_t register_run(unsigned first, unsigned count) {
    return (ONLY(count) - 1) << first;
}

static inline unsigned lowest_register(register_set_t set) {
    return (unsigned)__builtin_ctzll(set);
}

typedef enum {
    ROLE_OTHER,
    ROLE_COPY,   // mv, fmv.s and fmv.d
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
    register_set_t reads;
    register_set_t uses; // what it reads, less a value that it merely stores
    uint32_t bits;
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
