// From an encoding to an operation and its operands.
#ifndef MODEL_ISA_DECODE_H
#define MODEL_ISA_DECODE_H

#include "isa/bits.h"
#include "tandem/config.h"

typedef enum {
    OP_illegal,
    OP_fetch_page_fault, // `imm` is the offset of the half that could not be fetched
    OP_fetch_fault,      // likewise, for an access fault
#define INSN(name, ...) OP_##name,
#include "isa/encodings.def"
    OP_COUNT
} op_t;

// Which part of the ISA model, and which unit of a pipeline, deals with an operation.
typedef enum {
    KIND_SYSTEM,
    KIND_ALU,
    KIND_SHIFT,
    KIND_SCALED,
    KIND_COMPARE,
    KIND_SELECT,
    KIND_COUNT,
    KIND_MUL,
    KIND_MULH,
    KIND_DIV,
    KIND_BRANCH,
    KIND_JAL,
    KIND_JALR,
    KIND_LOAD,
    KIND_STORE,
    KIND_LR,
    KIND_SC,
    KIND_AMO,
    KIND_CSR,
    KIND_FENCE,
    KIND_WAIT, // wfi and fence.i
    KIND_FLOAT_LOAD,
    KIND_FLOAT_STORE,
    KIND_FLOAT_QUICK,
    KIND_FLOAT_QUICK_TO_X,
    KIND_FLOAT_LONG,
    KIND_FLOAT_TO_X, // fcvt to an x register
    KIND_FLOAT_DIV,  // and square root
    KINDS
} kind_t;

static inline bool kind_computes(kind_t kind) {
    return kind >= KIND_ALU && kind <= KIND_DIV;
}

static inline bool kind_transfers(kind_t kind) {
    return kind >= KIND_BRANCH && kind <= KIND_JALR;
}

static inline bool kind_is_atomic(kind_t kind) {
    return kind >= KIND_LR && kind <= KIND_AMO;
}

static inline bool kind_is_float(kind_t kind) {
    return kind >= KIND_FLOAT_LOAD;
}

static inline bool kind_computes_float(kind_t kind) {
    return kind >= KIND_FLOAT_QUICK;
}

static inline bool kind_rounds(kind_t kind) {
    return kind >= KIND_FLOAT_LONG;
}

static inline bool kind_loads(kind_t kind) {
    return kind == KIND_LOAD || kind == KIND_FLOAT_LOAD;
}

static inline bool kind_stores(kind_t kind) {
    return kind == KIND_STORE || kind == KIND_FLOAT_STORE;
}

typedef enum {
    FORMAT_REG,
    FORMAT_UNARY,
    FORMAT_IMM,
    FORMAT_SHAMT,
    FORMAT_SHAMTW,
    FORMAT_UPPER,
    FORMAT_OFFSET,
    FORMAT_STORE,
    FORMAT_BRANCH,
    FORMAT_JUMP,
    FORMAT_LR,
    FORMAT_AMO,
    FORMAT_CSR,
    FORMAT_CSRI,
    FORMAT_FENCE,
    FORMAT_SFENCE,
    FORMAT_BARE,
    FORMAT_EXACT,
    FORMAT_FLOAD,
    FORMAT_FSTORE,
    FORMAT_FFF, // the file of rd, then of each source
    FORMAT_XFF,
    FORMAT_XF,
    FORMAT_FX,
    FORMAT_FFFF_RM, // from here on, with a rounding mode
    FORMAT_FFF_RM,
    FORMAT_FF_RM,
    FORMAT_XF_RM,
    FORMAT_FX_RM,
    FORMAT_FF_WIDEN, // whose mode changes nothing
    FORMAT_FX_WIDEN,
} format_t;

// A register or immediate that the instruction does not have is zero. Register fn is 32 + n.
typedef struct {
    uint32_t bits; // 16 of them if compressed
    int32_t imm;   // or a CSR's number, or a rounding mode
    uint8_t op;
    uint8_t kind;
    uint8_t rd, rs1, rs2, rs3;
    uint8_t length; // in bytes
    uint8_t size;   // of a memory access or a floating-point format: log2 of the bytes
} insn_t;

typedef enum { ACCESS_FETCH, ACCESS_LOAD, ACCESS_STORE, ACCESS_NONE } access_t;

// The right that an instruction needs to its data.
static inline access_t insn_access(const insn_t *insn) {
    if (kind_loads(insn->kind) || insn->kind == KIND_LR) return ACCESS_LOAD;
    return kind_stores(insn->kind) || kind_is_atomic(insn->kind) ? ACCESS_STORE : ACCESS_NONE;
}

static inline bool insn_leaves_handler(const insn_t *insn) {
    return insn->op == OP_mret || insn->op == OP_sret;
}

// How an encoding is written. See disassemble.c for the letters of `operands`.
typedef struct {
    const char *name;
    const char *operands; // null if the encoding has no name
} syntax_t;

// An instruction's `size`.
static inline unsigned encoding_size(kind_t kind, uint32_t bits) {
    return kind_computes_float(kind) ? 2 + field(bits, 25, 25) : field(bits, 13, 12);
}

static inline unsigned insn_length(uint32_t bits) {
    return (bits & 3) == 3 ? 4 : 2;
}

// Decodes as if every extension were present.
insn_t decode_any(uint32_t bits, syntax_t *syntax);

// Remembers what it has decoded by encoding, so nothing in it can go stale.
typedef struct {
    const tandem_config_t *config;
    insn_t recent[1 << 13];
} decoder_t;

void decoder_init(decoder_t *decoder, const tandem_config_t *config);
insn_t decode_for(const tandem_config_t *config, uint32_t bits);

// The result lasts until the next call. The high half of a compressed `bits` must be zero.
static inline const insn_t *decode(decoder_t *decoder, uint32_t bits) {
    insn_t *insn =
        &decoder->recent[(bits * UINT64_C(0x9e3779b1) & UINT32_MAX) * COUNT(decoder->recent) >> 32];
    if (UNLIKELY(insn->bits != bits)) *insn = decode_for(decoder->config, bits);
    return insn;
}

static inline insn_t fetch_fault(unsigned offset) {
    return (insn_t){.op = OP_fetch_fault, .kind = KIND_SYSTEM, .imm = (int32_t)offset, .length = 2};
}

static inline insn_t fetch_page_fault(unsigned offset) {
    insn_t insn = fetch_fault(offset);
    insn.op = OP_fetch_page_fault;
    return insn;
}

#endif
