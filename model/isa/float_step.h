// The hart's side of F and D: when an instruction may run, and what it leaves in the CSRs.
#ifndef MODEL_ISA_FLOAT_STEP_H
#define MODEL_ISA_FLOAT_STEP_H

#include "isa/float_meaning.h"
#include "isa/hart.h"

// An instruction's own mode, or frm if it is dynamic.
ALWAYS_INLINE unsigned float_rounding(unsigned mode, unsigned frm) {
    return mode == ROUND_DYNAMIC ? frm : mode;
}

ALWAYS_INLINE bool float_may_run(const hart_t *hart, kind_t kind, int32_t imm) {
    return hart->mstatus & MSTATUS_FS &&
           (!kind_rounds(kind) || float_rounding(imm, hart->frm) <= ROUND_NEAREST_AWAY);
}

// False for a floating-point instruction that FS or frm now makes illegal.
ALWAYS_INLINE bool float_allowed(const hart_t *hart, const insn_t *insn) {
    return !kind_is_float(insn->kind) || float_may_run(hart, insn->kind, insn->imm);
}

ALWAYS_INLINE void float_note_result(hart_t *hart, kind_t kind, unsigned flags) {
    hart->fflags |= flags;
    if (float_writes_f(kind) || flags) hart->mstatus |= MSTATUS_FS;
}

// What an allowed instruction that is not a load or a store gives.
tandem_float_t float_execute(const hart_t *hart, const insn_t *insn);

#endif
