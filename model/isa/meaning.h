// What each instruction computes: functions of the operands, with no side effect. With a constant
// `op` each folds to its one case, which is how the isa engine uses them.
#ifndef MODEL_ISA_MEANING_H
#define MODEL_ISA_MEANING_H

#include "isa/float_meaning.h"

static inline bool less(uint64_t a, uint64_t b) {
    return (int64_t)a < (int64_t)b;
}

static inline uint64_t shift_right_signed(uint64_t a, unsigned amount) {
    return (uint64_t)((int64_t)a >> amount);
}

static inline uint64_t rotate_right(uint64_t a, uint64_t amount) {
    return a >> (amount & 63) | a << (-amount & 63);
}

static inline uint64_t rotate_word_right(uint32_t a, uint64_t amount) {
    return sext32(a >> (amount & 31) | a << (-amount & 31));
}

static inline uint64_t quotient(uint64_t a, uint64_t b) {
    if (b == 0) return UINT64_MAX;
    return b == UINT64_MAX ? -a : (uint64_t)((int64_t)a / (int64_t)b);
}

static inline uint64_t remainder_of(uint64_t a, uint64_t b) {
    if (b == 0) return a;
    return b == UINT64_MAX ? 0 : (uint64_t)((int64_t)a % (int64_t)b);
}

static inline uint64_t or_combine_bytes(uint64_t a) {
    const uint64_t low7 = UINT64_C(0x7f7f7f7f7f7f7f7f);
    return ((((a & low7) + low7) | a) & ~low7) / 0x80 * 0xff;
}

// Arithmetic. `a` is rs1, and `b` is rs2 or the immediate.
ALWAYS_INLINE uint64_t compute(op_t op, uint64_t a, uint64_t b, uint64_t pc) {
    const uint32_t aw = (uint32_t)a, bw = (uint32_t)b;
    // clang-format off
    switch (op) {
    case OP_lui:                 return b;
    case OP_auipc:               return pc + b;
    case OP_add:  case OP_addi:  return a + b;
    case OP_sub:                 return a - b;
    case OP_slt:  case OP_slti:  return less(a, b);
    case OP_sltu: case OP_sltiu: return a < b;
    case OP_xor:  case OP_xori:  return a ^ b;
    case OP_or:   case OP_ori:   return a | b;
    case OP_and:  case OP_andi:  return a & b;
    case OP_sll:  case OP_slli:  return a << (b & 63);
    case OP_srl:  case OP_srli:  return a >> (b & 63);
    case OP_sra:  case OP_srai:  return shift_right_signed(a, b & 63);
    case OP_addw: case OP_addiw: return sext32(a + b);
    case OP_subw:                return sext32(a - b);
    case OP_sllw: case OP_slliw: return sext32(aw << (b & 31));
    case OP_srlw: case OP_srliw: return sext32(aw >> (b & 31));
    case OP_sraw: case OP_sraiw: return shift_right_signed(sext32(a), b & 31);

    case OP_mul:    return a * b;
    case OP_mulh:   return (uint64_t)((__int128)(int64_t)a * (int64_t)b >> 64);
    case OP_mulhsu: return (uint64_t)((__int128)(int64_t)a * b >> 64);
    case OP_mulhu:  return (uint64_t)((unsigned __int128)a * b >> 64);
    case OP_mulw:   return sext32(a * b);
    case OP_div:    return quotient(a, b);
    case OP_rem:    return remainder_of(a, b);
    case OP_divu:   return b ? a / b : UINT64_MAX;
    case OP_remu:   return b ? a % b : a;
    case OP_divw:   return sext32(quotient(sext32(a), sext32(b)));
    case OP_remw:   return sext32(remainder_of(sext32(a), sext32(b)));
    case OP_divuw:  return sext32(bw ? aw / bw : UINT32_MAX);
    case OP_remuw:  return sext32(bw ? aw % bw : aw);

    case OP_sh1add:    return (a << 1) + b;
    case OP_sh2add:    return (a << 2) + b;
    case OP_sh3add:    return (a << 3) + b;
    case OP_add_uw:    return aw + b;
    case OP_sh1add_uw: return ((uint64_t)aw << 1) + b;
    case OP_sh2add_uw: return ((uint64_t)aw << 2) + b;
    case OP_sh3add_uw: return ((uint64_t)aw << 3) + b;
    case OP_slli_uw:   return (uint64_t)aw << (b & 63);

    case OP_andn:   return a & ~b;
    case OP_orn:    return a | ~b;
    case OP_xnor:   return ~(a ^ b);
    case OP_sext_b: return sext(a, 8);
    case OP_sext_h: return sext(a, 16);
    case OP_zext_h: return (uint16_t)a;
    case OP_min:    return less(a, b) ? a : b;
    case OP_max:    return less(a, b) ? b : a;
    case OP_minu:   return a < b ? a : b;
    case OP_maxu:   return a < b ? b : a;
    case OP_clz:    return a ? __builtin_clzll(a) : 64;
    case OP_ctz:    return a ? __builtin_ctzll(a) : 64;
    case OP_cpop:   return __builtin_popcountll(a);
    case OP_clzw:   return aw ? __builtin_clz(aw) : 32;
    case OP_ctzw:   return aw ? __builtin_ctz(aw) : 32;
    case OP_cpopw:  return __builtin_popcount(aw);
    case OP_orc_b:  return or_combine_bytes(a);
    case OP_rev8:   return __builtin_bswap64(a);
    case OP_rol:    return rotate_right(a, -b);
    case OP_rolw:   return rotate_word_right(aw, -b);
    case OP_ror:  case OP_rori:  return rotate_right(a, b);
    case OP_rorw: case OP_roriw: return rotate_word_right(aw, b);

    case OP_bclr: case OP_bclri: return a & ~(UINT64_C(1) << (b & 63));
    case OP_binv: case OP_binvi: return a ^ UINT64_C(1) << (b & 63);
    case OP_bset: case OP_bseti: return a | UINT64_C(1) << (b & 63);
    case OP_bext: case OP_bexti: return a >> (b & 63) & 1;

    case OP_czero_eqz: return b ? a : 0;
    case OP_czero_nez: return b ? 0 : a;
    default: __builtin_unreachable();
    }
    // clang-format on
}

ALWAYS_INLINE bool branch_taken(op_t op, uint64_t a, uint64_t b) {
    switch (op) {
    case OP_beq: return a == b;
    case OP_bne: return a != b;
    case OP_blt: return less(a, b);
    case OP_bge: return !less(a, b);
    case OP_bltu: return a < b;
    case OP_bgeu: return a >= b;
    default: __builtin_unreachable();
    }
}

static inline uint64_t jalr_target(uint64_t base, int32_t offset) {
    return (base + offset) & ~UINT64_C(1);
}

// What a load or an atomic puts in rd, given the 2^size bytes that it read.
ALWAYS_INLINE uint64_t loaded_value(op_t op, unsigned size, uint64_t bytes) {
    if (op == OP_flw) return boxed(SINGLE, bytes);
    return op == OP_lbu || op == OP_lhu || op == OP_lwu ? bytes : sext(bytes, 8 << size);
}

// What an AMO writes. Sign extension keeps the unsigned order of words too, so one text serves both
// widths.
ALWAYS_INLINE uint64_t amo_result(op_t op, unsigned size, uint64_t old, uint64_t rs2) {
    uint64_t a = sext(old, 8 << size), b = sext(rs2, 8 << size);
    // clang-format off
    switch (op) {
    case OP_amoadd_w:  case OP_amoadd_d:  return compute(OP_add, a, b, 0);
    case OP_amoxor_w:  case OP_amoxor_d:  return compute(OP_xor, a, b, 0);
    case OP_amoand_w:  case OP_amoand_d:  return compute(OP_and, a, b, 0);
    case OP_amoor_w:   case OP_amoor_d:   return compute(OP_or, a, b, 0);
    case OP_amomin_w:  case OP_amomin_d:  return compute(OP_min, a, b, 0);
    case OP_amomax_w:  case OP_amomax_d:  return compute(OP_max, a, b, 0);
    case OP_amominu_w: case OP_amominu_d: return compute(OP_minu, a, b, 0);
    case OP_amomaxu_w: case OP_amomaxu_d: return compute(OP_maxu, a, b, 0);
    default: return b;
    }
    // clang-format on
}

// Where control goes after an instruction that does not trap and is not mret.
ALWAYS_INLINE uint64_t next_pc(const insn_t *insn, uint64_t pc, uint64_t rs1, uint64_t rs2) {
    if (insn->kind == KIND_JALR) return jalr_target(rs1, insn->imm);
    if (insn->kind == KIND_JAL || (insn->kind == KIND_BRANCH && branch_taken(insn->op, rs1, rs2)))
        return pc + insn->imm;
    return pc + insn->length;
}

#endif
