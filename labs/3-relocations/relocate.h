// Each takes an instruction whose immediate is zero, and gives it back with `value` filled in.
#include <stdint.h>

uint32_t fill_hi20(uint32_t instruction, int32_t value);
uint32_t fill_lo12_i(uint32_t instruction, int32_t value);
uint32_t fill_lo12_s(uint32_t instruction, int32_t value);
uint32_t fill_branch(uint32_t instruction, int32_t value);
uint32_t fill_jal(uint32_t instruction, int32_t value);
