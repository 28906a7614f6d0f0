// What each floating-point instruction computes. Like meaning.h, it folds for a constant `op`.
#ifndef MODEL_ISA_FLOAT_MEANING_H
#define MODEL_ISA_FLOAT_MEANING_H

#include "float/arithmetic.h"
#include "float/compare.h"
#include "isa/decode.h"

// A single has all ones above it in its register. Without them it reads as the canonical NaN.
ALWAYS_INLINE uint64_t boxed(unsigned size, uint64_t value) {
    return size == SINGLE ? value | UINT64_MAX << 32 : value;
}

ALWAYS_INLINE uint64_t unboxed(unsigned size, uint64_t reg) {
    return boxed(size, reg) == reg ? low_bytes(reg, size) : canonical_nan(size);
}

// Even an unsigned word is sign-extended.
ALWAYS_INLINE tandem_float_t as_word(tandem_float_t result) {
    return (tandem_float_t){sext32(result.value), result.flags};
}

ALWAYS_INLINE tandem_float_t compute_unboxed(op_t op, unsigned size, uint64_t rs1, uint64_t rs2,
                                             uint64_t rs3, rounding_t mode) {
    const uint64_t a = unboxed(size, rs1), b = unboxed(size, rs2), c = unboxed(size, rs3);
    const uint64_t sign = sign_bit(size);
#define BOTH(name)                                                                                 \
    case OP_##name##_s:                                                                            \
    case OP_##name##_d
    // clang-format off
    switch (op) {
    BOTH(fadd):   return float_add(size, a, b, mode);
    BOTH(fsub):   return float_add(size, a, b ^ sign, mode);
    BOTH(fmul):   return float_multiply(size, a, b, mode);
    BOTH(fdiv):   return float_divide(size, a, b, mode);
    BOTH(fsqrt):  return float_square_root(size, a, mode);
    BOTH(fmadd):  return float_fused(size, a, b, c, mode);
    BOTH(fmsub):  return float_fused(size, a, b, c ^ sign, mode);
    BOTH(fnmsub): return float_fused(size, a ^ sign, b, c, mode);
    BOTH(fnmadd): return float_fused(size, a ^ sign, b, c ^ sign, mode);

    BOTH(fsgnj):  return exactly((a & ~sign) | (b & sign));
    BOTH(fsgnjn): return exactly((a & ~sign) | (~b & sign));
    BOTH(fsgnjx): return exactly(a ^ (b & sign));
    BOTH(fmin):   return float_pick(size, a, b, false);
    BOTH(fmax):   return float_pick(size, a, b, true);
    BOTH(feq):    return float_equal(size, a, b);
    BOTH(flt):    return float_less(size, a, b, false);
    BOTH(fle):    return float_less(size, a, b, true);
    BOTH(fclass): return exactly(float_class(size, a));

    BOTH(fcvt_w):  return as_word(float_to_integer(size, a, INT32_MIN, INT32_MAX, mode));
    BOTH(fcvt_wu): return as_word(float_to_integer(size, a, 0, UINT32_MAX, mode));
    BOTH(fcvt_l):  return float_to_integer(size, a, INT64_MIN, INT64_MAX, mode);
    BOTH(fcvt_lu): return float_to_integer(size, a, 0, UINT64_MAX, mode);
    case OP_fcvt_s_w:  case OP_fcvt_d_w:  return float_from_integer(size, sext32(rs1), true, mode);
    case OP_fcvt_s_wu: case OP_fcvt_d_wu: return float_from_integer(size, (uint32_t)rs1, false, mode);
    case OP_fcvt_s_l:  case OP_fcvt_d_l:  return float_from_integer(size, rs1, true, mode);
    case OP_fcvt_s_lu: case OP_fcvt_d_lu: return float_from_integer(size, rs1, false, mode);
    case OP_fcvt_s_d: return float_convert(SINGLE, rs1, mode);
    case OP_fcvt_d_s: return float_convert(DOUBLE, unboxed(SINGLE, rs1), mode);

    case OP_fmv_x_w: return exactly(sext32(rs1));
    case OP_fmv_x_d: case OP_fmv_w_x: case OP_fmv_d_x: return exactly(rs1);
    default: __builtin_unreachable();
    }
    // clang-format on
#undef BOTH
}

static inline bool float_writes_f(kind_t kind) {
    return kind != KIND_FLOAT_STORE && kind != KIND_FLOAT_QUICK_TO_X && kind != KIND_FLOAT_TO_X;
}

// For any but a load or a store. The operands and the result are whole registers.
ALWAYS_INLINE tandem_float_t compute_float(op_t op, kind_t kind, unsigned size, uint64_t rs1,
                                           uint64_t rs2, uint64_t rs3, rounding_t mode) {
    tandem_float_t result = compute_unboxed(op, size, rs1, rs2, rs3, mode);
    if (float_writes_f(kind)) result.value = boxed(size, result.value);
    return result;
}

#endif
