#include "isa/float_step.h"

static tandem_float_t compute_any(const insn_t *insn, uint64_t rs1, uint64_t rs2, uint64_t rs3,
                                  rounding_t mode) {
    return compute_float(insn->op, insn->kind, insn->size, rs1, rs2, rs3, mode);
}

tandem_float_t float_execute(const hart_t *hart, const insn_t *insn) {
    return compute_any(insn, hart->x[insn->rs1], hart->x[insn->rs2], hart->x[insn->rs3],
                       float_rounding(insn->imm, hart->frm));
}

tandem_float_t tandem_float_compute(uint32_t insn, uint64_t rs1, uint64_t rs2, uint64_t rs3,
                                    unsigned frm) {
    syntax_t syntax;
    const insn_t decoded = decode_any(insn, &syntax);
    const unsigned mode = float_rounding(decoded.imm, frm);
    if (!kind_computes_float(decoded.kind) || mode > ROUND_NEAREST_AWAY) return (tandem_float_t){0};
    return compute_any(&decoded, rs1, rs2, rs3, mode);
}
