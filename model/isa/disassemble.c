#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "isa/decode.h"
#include "tandem/isa.h"

const char *tandem_register_name(unsigned number) {
    // clang-format off
    static const char *const names[] = {
        "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2",
        "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5",
        "a6", "a7", "s2", "s3", "s4", "s5", "s6", "s7",
        "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6",
        "ft0", "ft1", "ft2", "ft3", "ft4", "ft5", "ft6", "ft7",
        "fs0", "fs1", "fa0", "fa1", "fa2", "fa3", "fa4", "fa5",
        "fa6", "fa7", "fs2", "fs3", "fs4", "fs5", "fs6", "fs7",
        "fs8", "fs9", "fs10", "fs11", "ft8", "ft9", "ft10", "ft11"};
    // clang-format on
    return names[number % COUNT(names)];
}

__attribute__((format(printf, 2, 3))) static void append(tandem_text_t *out, const char *format,
                                                         ...) {
    size_t used = strlen(out->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->text + used, sizeof out->text - used, format, arguments);
    va_end(arguments);
}

static void append_fence_set(tandem_text_t *out, unsigned set) {
    if (!set) append(out, "unknown");
    for (unsigned i = 0; i < 4; i++)
        if (set & 8 >> i) append(out, "%c", "iorw"[i]);
}

// Nothing for the mode that the assembler chooses when it is given none.
static void append_rounding(tandem_text_t *out, unsigned mode, unsigned usual) {
    static const char *const names[8] = {"rne", "rtz", "rdn", "rup", "rmm", [7] = "dyn"};
    if (mode != usual) append(out, ",%s", names[mode]);
}

static void append_operand(tandem_text_t *out, char letter, const insn_t *insn, uint64_t pc) {
    switch (letter) {
    case 'd': append(out, "%s", tandem_register_name(insn->rd)); break;
    case 's': append(out, "%s", tandem_register_name(insn->rs1)); break;
    case 't': append(out, "%s", tandem_register_name(insn->rs2)); break;
    case 'r': append(out, "%s", tandem_register_name(insn->rs3)); break;
    case 'm': append_rounding(out, insn->imm, 7); break;
    case 'w': append_rounding(out, insn->imm, 0); break;
    case 'i': append(out, "%" PRId32, insn->imm); break;
    case 'x': append(out, "0x%" PRIx32, insn->imm); break;
    case 'u': append(out, "0x%" PRIx32, (uint32_t)insn->imm >> 12); break;
    case 'p': append(out, "0x%" PRIx64, pc + insn->imm); break;
    case 'c': append(out, "%s", tandem_csr_name(insn->imm).text); break;
    case 'z': append(out, "%" PRIu32, field(insn->bits, 19, 15)); break;
    case 'V': append(out, "%s", tandem_register_name(field(insn->bits, 19, 15))); break;
    case 'A': append(out, "%s", tandem_register_name(field(insn->bits, 24, 20))); break;
    case 'P': append_fence_set(out, field(insn->bits, 27, 24)); break;
    case 'S': append_fence_set(out, field(insn->bits, 23, 20)); break;
    default: append(out, "%c", letter);
    }
}

tandem_text_t tandem_disassemble(uint32_t bits, uint64_t pc) {
    static const char *const orderings[] = {"", ".rl", ".aq", ".aqrl"};
    tandem_text_t out = {0};
    syntax_t syntax;
    insn_t insn = decode_any(bits, &syntax);
    if (!syntax.operands) {
        append(&out, ".%dbyte 0x%" PRIx32, insn.length, insn.bits);
        return out;
    }
    append(&out, "%s", syntax.name);
    for (char *dot; (dot = strchr(out.text, '_'));)
        *dot = '.';
    if (kind_is_atomic(insn.kind)) append(&out, "%s", orderings[field(bits, 26, 25)]);
    if (*syntax.operands) append(&out, " ");
    for (const char *letter = syntax.operands; *letter; letter++)
        append_operand(&out, *letter, &insn, pc);
    return out;
}
