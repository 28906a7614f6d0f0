#include "relocate.h"

// Bits `high` down to `low` of `value`, moved so that the lowest is at bit `place`.
static uint32_t bits(uint32_t value, int high, int low, int place) {
    return (value >> low & ((2U << (high - low)) - 1)) << place;
}

uint32_t fill_hi20(uint32_t instruction, int32_t value) {
    return instruction | bits(value + 0x800U, 31, 12, 12);
}

uint32_t fill_lo12_i(uint32_t instruction, int32_t value) {
    return instruction | bits(value, 11, 0, 20);
}

uint32_t fill_lo12_s(uint32_t instruction, int32_t value) {
    return instruction | bits(value, 11, 5, 25) | bits(value, 4, 0, 7);
}

uint32_t fill_branch(uint32_t instruction, int32_t value) {
    return instruction | bits(value, 12, 12, 31) | bits(value, 10, 5, 25) | bits(value, 4, 1, 8) |
           bits(value, 11, 11, 7);
}

uint32_t fill_jal(uint32_t instruction, int32_t value) {
    return instruction | bits(value, 20, 20, 31) | bits(value, 10, 1, 21) |
           bits(value, 11, 11, 20) | bits(value, 19, 12, 12);
}
