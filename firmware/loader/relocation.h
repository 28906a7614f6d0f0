// The psABI's relocation types: what each computes, and which bits it fills.
#ifndef LOADER_RELOCATION_H
#define LOADER_RELOCATION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// S is the symbol's address, A the addend, P the place, V the value there, B the load address and
// G the address of the symbol's entry in the global offset table.
enum formula {
    FORMULA_NONE,         // a marker
    FORMULA_ABSOLUTE,     // S + A
    FORMULA_PC_RELATIVE,  // S + A - P
    FORMULA_JUMP,         // the same, but to an instruction, and a veneer may stand in for S
    FORMULA_GOT,          // G + A - P, where the entry holds S
    FORMULA_TLS_GOT,      // the same, where it holds S - tp
    FORMULA_TLS_GD,       // the same, where it holds the argument of __tls_get_addr
    FORMULA_PARTNER,      // the value of the relocation at the label S, plus A
    FORMULA_TP_RELATIVE,  // S + A - tp
    FORMULA_DTV_RELATIVE, // S + A - tp - 0x800
    FORMULA_TLS_MODULE,   // 1 + the distance from tp to the block that the offset counts from
    FORMULA_BASE,         // B + A
    FORMULA_ADD,          // V + S + A
    FORMULA_SUBTRACT,     // V - S - A
};

enum field {
    FIELD_NONE,
    FIELD_BITS6, // these five wrap around
    FIELD_BITS8,
    FIELD_BITS16,
    FIELD_BITS32,
    FIELD_BITS64,
    FIELD_ADDRESS32, // signed or not
    FIELD_OFFSET32,  // signed
    FIELD_ULEB128,   // keeps its length
    FIELD_U,         // rounded, since the low part that follows is signed
    FIELD_I,
    FIELD_S,
    FIELD_U_I, // two instructions
    FIELD_B,
    FIELD_J,
    FIELD_CB,
    FIELD_CJ,
};

struct relocation_type {
    const char *name; // without "R_RISCV_"
    uint8_t formula;
    uint8_t field;
};

// The types that need more than their row. Not every <elf.h> has them.
enum { TYPE_ALIGN = 43, TYPE_RELAX = 51, TYPE_SET_ULEB128 = 60, TYPE_SUB_ULEB128 = 61 };

enum { TLS_DTV_OFFSET = 0x800, TLS_MODULE = 1 };

// NULL for a type that the loader does not handle.
const struct relocation_type *loader_relocation_type(uint32_t number);

// The length of the field at `place`, or more than `room` if it does not end within that.
size_t loader_field_bytes(enum field field, const uint8_t *place, size_t room);

struct field_range {
    int64_t least, most;
};

struct field_range loader_field_range(enum field field, size_t bytes);

// V: the number in a data field, or the whole of the instructions in any other.
uint64_t loader_field_read(enum field field, const uint8_t *place, size_t bytes);
void loader_field_write(enum field field, uint8_t *place, size_t bytes, uint64_t value);

// A pair of instructions builds `value` as (high << 12) + low.
static inline int64_t loader_low_part(uint64_t value) {
    return (int64_t)((value & 0xfff) ^ 0x800) - 0x800;
}

static inline uint32_t loader_high_part(uint64_t value) {
    return (uint32_t)(value + 0x800) >> 12;
}

#endif
