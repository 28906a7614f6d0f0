#include "relocate.h"

// Bits `high` down to `low` of `value`, moved so that the lowest is at bit `place`.
static uint32_t bits(uint32_t value, int high, int low, int place) {
    return (value >> low & ((2U << (high - low)) - 1)) << place;
}

uint32_t fill_hi20(uint32_t instruction, int32_t value) {
    (void)value; // yours to write
    return instruction;
}

uint32_t fill_lo12_i(uint32_t instruction, int32_t value) {
    return instruction | bits(value, 11, 0, 20);
}

uint32_t fill_lo12_s(uint32_t instruction, int32_t value) {
    (void)value; // yours to write
    return instruction;
}

uint32_t fill_branch(uint32_t instruction, int32_t value) {
    (void)value; // yours to write
    return instruction;
}

uint32_t fill_jal(uint32_t instruction, int32_t value) {
    (void)value; // yours to write
    return instruction;
}
