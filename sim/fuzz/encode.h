// Instructions from their fields. The opcodes come from the model's table.
#ifndef SIM_FUZZ_ENCODE_H
#define SIM_FUZZ_ENCODE_H

#include <stdbool.h>
#include <stdint.h>

// An enumerator is an int, so those with bit 31 set are negative.
enum {
#define INSN(name, match, ...) MATCH_##name = (int32_t)(match),
#include "isa/encodings.def"
};

enum { OPCODE = 0x7f, FUNCT3 = 0x7000 };
enum { C_NOP = 0x0001, C_J = 0xa001, C_BEQZ = 0xc001, C_BNEZ = 0xe001 };
enum { C_JR = 0x8002, C_JALR = 0x9002, C_EBREAK = 0x9002 };
enum { ZERO, RA, SP, T0 = 5 };

// x8 to x15, which every compressed instruction can name.
enum { SHORT_REGISTERS = 0xff00 };

static inline bool is_compressed(uint32_t bits) {
    return (bits & 3) != 3;
}

static inline uint32_t r_type(uint32_t match, unsigned rd, unsigned rs1, unsigned rs2) {
    return match | rd << 7 | rs1 << 15 | rs2 << 20;
}

static inline uint32_t i_type(uint32_t match, unsigned rd, unsigned rs1, uint32_t immediate) {
    return r_type(match, rd, rs1, 0) | immediate << 20;
}

static inline uint32_t s_type(uint32_t match, unsigned rs1, unsigned rs2, uint32_t immediate) {
    return r_type(match, immediate & 31, rs1, rs2) | immediate >> 5 << 25;
}

static inline uint32_t u_type(uint32_t match, unsigned rd, uint32_t value) {
    return r_type(match, rd, 0, 0) | (value & 0xfffff000);
}

#endif
