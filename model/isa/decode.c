#include "isa/decode.h"

#include "isa/csr.h"
#include "tandem/isa.h"
#include "tandem/trace.h"

enum { RD = 1, RS1 = 2, RS2 = 4, FD = 8, FS1 = 16, FS2 = 32, FS3 = 64 };

static const struct {
    uint32_t mask;
    unsigned registers;
    const char *operands;
} formats[] = {
    [FORMAT_REG] = {0xfe00707f, RD | RS1 | RS2, "d,s,t"},
    [FORMAT_UNARY] = {0xfff0707f, RD | RS1, "d,s"},
    [FORMAT_IMM] = {0x0000707f, RD | RS1, "d,s,i"},
    [FORMAT_SHAMT] = {0xfc00707f, RD | RS1, "d,s,x"},
    [FORMAT_SHAMTW] = {0xfe00707f, RD | RS1, "d,s,x"},
    [FORMAT_UPPER] = {0x0000007f, RD, "d,u"},
    [FORMAT_OFFSET] = {0x0000707f, RD | RS1, "d,i(s)"},
    [FORMAT_STORE] = {0x0000707f, RS1 | RS2, "t,i(s)"},
    [FORMAT_BRANCH] = {0x0000707f, RS1 | RS2, "s,t,p"},
    [FORMAT_JUMP] = {0x0000007f, RD, "d,p"},
    [FORMAT_LR] = {0xf9f0707f, RD | RS1, "d,(s)"},
    [FORMAT_AMO] = {0xf800707f, RD | RS1 | RS2, "d,t,(s)"},
    [FORMAT_CSR] = {0x0000707f, RD | RS1, "d,c,s"},
    [FORMAT_CSRI] = {0x0000707f, RD, "d,c,z"},
    [FORMAT_FENCE] = {0x0000707f, 0, "P,S"},
    [FORMAT_SFENCE] = {0xfe007fff, 0, "V,A"}, // it flushes everything, so it reads no register
    [FORMAT_BARE] = {0x0000707f, 0, ""},
    [FORMAT_EXACT] = {0xffffffff, 0, ""},
    [FORMAT_FLOAD] = {0x0000707f, FD | RS1, "d,i(s)"},
    [FORMAT_FSTORE] = {0x0000707f, RS1 | FS2, "t,i(s)"},
    [FORMAT_FFF] = {0xfe00707f, FD | FS1 | FS2, "d,s,t"},
    [FORMAT_XFF] = {0xfe00707f, RD | FS1 | FS2, "d,s,t"},
    [FORMAT_XF] = {0xfff0707f, RD | FS1, "d,s"},
    [FORMAT_FX] = {0xfff0707f, FD | RS1, "d,s"},
    [FORMAT_FFFF_RM] = {0x0600007f, FD | FS1 | FS2 | FS3, "d,s,t,rm"},
    [FORMAT_FFF_RM] = {0xfe00007f, FD | FS1 | FS2, "d,s,tm"},
    [FORMAT_FF_RM] = {0xfff0007f, FD | FS1, "d,sm"},
    [FORMAT_XF_RM] = {0xfff0007f, RD | FS1, "d,sm"},
    [FORMAT_FX_RM] = {0xfff0007f, FD | RS1, "d,sm"},
    [FORMAT_FF_WIDEN] = {0xfff0007f, FD | FS1, "d,sw"},
    [FORMAT_FX_WIDEN] = {0xfff0007f, FD | RS1, "d,sw"},
};

typedef enum {
    EXT_I,
    EXT_M,
    EXT_A,
    EXT_S,
    EXT_F,
    EXT_D,
    EXT_Zba,
    EXT_Zbb,
    EXT_Zbs,
    EXT_Zicond
} extension_t;

static const struct {
    uint32_t match;
    uint8_t format, extension, kind;
    const char *name, *extension_name;
} encodings[OP_COUNT] = {
#define INSN(name, match, format, extension, kind)                                                 \
    [OP_##name] = {match, FORMAT_##format, EXT_##extension, KIND_##kind, #name, #extension},
#include "isa/encodings.def"
};

static uint32_t immediate(format_t format, uint32_t bits) {
    switch (format) {
    case FORMAT_IMM:
    case FORMAT_FLOAD:
    case FORMAT_OFFSET: return sext(field(bits, 31, 20), 12);
    case FORMAT_SHAMT:
    case FORMAT_SHAMTW: return field(bits, 25, 20);
    case FORMAT_UPPER: return bits & 0xfffff000;
    case FORMAT_FSTORE:
    case FORMAT_STORE: return sext(field(bits, 31, 25) << 5 | field(bits, 11, 7), 12);
    case FORMAT_BRANCH:
        return sext(field(bits, 31, 31) << 12 | field(bits, 30, 25) << 5 | field(bits, 11, 8) << 1 |
                        field(bits, 7, 7) << 11,
                    13);
    case FORMAT_JUMP:
        return sext(field(bits, 31, 31) << 20 | field(bits, 30, 21) << 1 |
                        field(bits, 20, 20) << 11 | field(bits, 19, 12) << 12,
                    21);
    case FORMAT_CSR:
    case FORMAT_CSRI: return field(bits, 31, 20);
    default: return format >= FORMAT_FFFF_RM ? field(bits, 14, 12) : 0;
    }
}

static uint8_t long_register(uint32_t bits, unsigned low, bool is_x, bool is_f) {
    return is_x || is_f ? field(bits, low + 4, low) + (is_f ? TANDEM_FIRST_F : 0) : 0;
}

static bool has_reserved_rounding(kind_t kind, uint32_t bits) {
    return kind_rounds(kind) && (field(bits, 14, 12) == 5 || field(bits, 14, 12) == 6);
}

static insn_t decode_long(uint32_t bits, syntax_t *syntax) {
    for (op_t op = OP_fetch_fault + 1; op < OP_COUNT; op++) {
        format_t format = encodings[op].format;
        if ((bits & formats[format].mask) != encodings[op].match) continue;
        if (has_reserved_rounding(encodings[op].kind, bits)) break;
        unsigned registers = formats[format].registers;
        *syntax = (syntax_t){encodings[op].name, formats[format].operands};
        return (insn_t){.op = op,
                        .imm = (int32_t)immediate(format, bits),
                        .rd = long_register(bits, 7, registers & RD, registers & FD),
                        .rs1 = long_register(bits, 15, registers & RS1, registers & FS1),
                        .rs2 = long_register(bits, 20, registers & RS2, registers & FS2),
                        .rs3 = long_register(bits, 27, false, registers & FS3)};
    }
    *syntax = (syntax_t){0};
    return (insn_t){.op = OP_illegal};
}

typedef enum { X0, RA, SP, AT11_7, AT6_2, AT9_7, AT4_2, F11_7, F6_2, F4_2 } short_register_t;

static uint8_t short_register(short_register_t where, uint32_t bits) {
    switch (where) {
    case AT11_7: return field(bits, 11, 7);
    case AT6_2: return field(bits, 6, 2);
    case AT9_7: return 8 + field(bits, 9, 7);
    case AT4_2: return 8 + field(bits, 4, 2);
    case F11_7: return TANDEM_FIRST_F + field(bits, 11, 7);
    case F6_2: return TANDEM_FIRST_F + field(bits, 6, 2);
    case F4_2: return TANDEM_FIRST_F + 8 + field(bits, 4, 2);
    default: return where;
    }
}

// For each of bits 12 down to 2, the bit of the immediate that it holds.
typedef struct {
    bool is_signed; // bit 12 is the sign
    int8_t bit[11];
} scatter_t;

enum { NO = -1 };
// clang-format off
static const scatter_t
    IMM_NONE     = {false, {NO, NO, NO, NO, NO, NO, NO, NO, NO, NO, NO}},
    IMM_ADDI4SPN = {false, { 5,  4,  9,  8,  7,  6,  2,  3, NO, NO, NO}},
    IMM_WORD     = {false, { 5,  4,  3, NO, NO, NO,  2,  6, NO, NO, NO}},
    IMM_DOUBLE   = {false, { 5,  4,  3, NO, NO, NO,  7,  6, NO, NO, NO}},
    IMM_SHAMT    = {false, { 5, NO, NO, NO, NO, NO,  4,  3,  2,  1,  0}},
    IMM_LWSP     = {false, { 5, NO, NO, NO, NO, NO,  4,  3,  2,  7,  6}},
    IMM_LDSP     = {false, { 5, NO, NO, NO, NO, NO,  4,  3,  8,  7,  6}},
    IMM_SWSP     = {false, { 5,  4,  3,  2,  7,  6, NO, NO, NO, NO, NO}},
    IMM_SDSP     = {false, { 5,  4,  3,  8,  7,  6, NO, NO, NO, NO, NO}},
    IMM_SIGNED   = {true,  { 5, NO, NO, NO, NO, NO,  4,  3,  2,  1,  0}},
    IMM_ADDI16SP = {true,  { 9, NO, NO, NO, NO, NO,  4,  6,  8,  7,  5}},
    IMM_UPPER    = {true,  {17, NO, NO, NO, NO, NO, 16, 15, 14, 13, 12}},
    IMM_JUMP     = {true,  {11,  4,  9,  8, 10,  6,  7,  3,  2,  1,  5}},
    IMM_BRANCH   = {true,  { 8,  4,  3, NO, NO, NO,  7,  6,  2,  1,  5}};
// clang-format on

static uint32_t gather(const scatter_t *scatter, uint32_t bits) {
    uint32_t value = 0;
    for (unsigned i = 0; i < COUNT(scatter->bit); i++)
        if (scatter->bit[i] != NO) value |= (bits >> (12 - i) & 1) << scatter->bit[i];
    return scatter->is_signed ? sext(value, scatter->bit[0] + 1) : value;
}

static insn_t decode_short(uint32_t bits, syntax_t *syntax) {
    static const struct short_encoding {
        uint16_t mask, match;
        uint8_t op, rd, rs1, rs2;
        const scatter_t *imm;
        syntax_t syntax;
    } rows[] = {
#define SHORT(name, mask, match, op, rd, rs1, rs2, imm, operands)                                  \
    {mask, match, OP_##op, rd, rs1, rs2, &IMM_##imm, {#name, operands}},
#include "isa/encodings.def"
    };
    const struct short_encoding *row = rows;
    while ((bits & row->mask) != row->match)
        row++;
    *syntax = row->syntax;
    return (insn_t){.op = row->op,
                    .imm = (int32_t)gather(row->imm, bits),
                    .rd = short_register(row->rd, bits),
                    .rs1 = short_register(row->rs1, bits),
                    .rs2 = short_register(row->rs2, bits)};
}

insn_t decode_any(uint32_t bits, syntax_t *syntax) {
    unsigned length = insn_length(bits);
    if (length == 2) bits &= 0xffff;
    insn_t insn = length == 2 ? decode_short(bits, syntax) : decode_long(bits, syntax);
    insn.bits = bits;
    insn.length = length;
    insn.kind = encodings[insn.op].kind;
    insn.size = encoding_size(insn.kind, encodings[insn.op].match);
    return insn;
}

tandem_operands_t tandem_operands(uint32_t bits) {
    syntax_t syntax;
    insn_t insn = decode_any(bits, &syntax);
    const char *name = encodings[insn.op].name;
    return (tandem_operands_t){name ? name : "", insn.imm, insn.rd,    insn.rs1,
                               insn.rs2,         insn.rs3, insn.length};
}

static bool has(const tandem_config_t *config, op_t op) {
    switch (encodings[op].extension) {
    case EXT_A: return config->ext_a;
    case EXT_F:
    case EXT_D: return config->ext_fd;
    case EXT_S: return config->ext_s;
    case EXT_Zba:
    case EXT_Zbb:
    case EXT_Zbs: return config->ext_b;
    case EXT_Zicond: return config->ext_zicond;
    default: return true;
    }
}

insn_t decode_for(const tandem_config_t *config, uint32_t bits) {
    syntax_t syntax;
    insn_t insn = decode_any(bits, &syntax);
    if (has(config, insn.op)) return insn;
    return (insn_t){
        .bits = insn.bits, .length = insn.length, .op = OP_illegal, .kind = KIND_SYSTEM};
}

void decoder_init(decoder_t *decoder, const tandem_config_t *config) {
    decoder->config = config;
    // Zeroed entries claim the all-zero encoding, which is looked up only in the first.
    decoder->recent[0] = decode_for(config, 0);
}

const char *tandem_missing_extension(const tandem_config_t *config, uint32_t bits) {
    static const struct {
        const char *extension;
        uint32_t mask, match;
    } absent[] = {
#define ABSENT(extension, mask, match) {extension, mask, match},
#include "isa/encodings.def"
    };
    syntax_t syntax;
    insn_t insn = decode_any(bits, &syntax);
    if (insn.kind == KIND_CSR) return csr_missing_extension(config, (unsigned)insn.imm);
    if (!has(config, insn.op)) return encodings[insn.op].extension_name;
    for (size_t i = 0; insn.op == OP_illegal && i < COUNT(absent); i++)
        if ((insn.bits & absent[i].mask) == absent[i].match) return absent[i].extension;
    return NULL;
}
