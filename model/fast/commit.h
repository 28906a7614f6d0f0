// COMMIT: where the ISA model runs each instruction, and where every flush comes from. A flush's
// target is always the hart's pc afterwards.
#ifndef MODEL_FAST_COMMIT_H
#define MODEL_FAST_COMMIT_H

#include "fast/core.h"
#include "isa/step.h"

// Any instruction. `retired` is left alone unless it retires or traps.
flush_t commit_any(core_t *core, const flight_t *flight, tandem_retirement_t *retired,
                   uint64_t cycle);

static inline bool falsely_predicted(const flight_t *flight, uint64_t pc) {
    const insn_t *insn = &flight->insn;
    return flight->taken && (insn->kind == KIND_BRANCH ? flight->target != pc + insn->imm
                                                       : !kind_transfers(insn->kind));
}

ALWAYS_INLINE flush_t commit_transfer(core_t *core, tandem_machine_t *machine,
                                      const flight_t *flight, tandem_retirement_t *retired) {
    hart_t *hart = &machine->hart;
    const insn_t *insn = &flight->insn;
    bool is_branch = insn->kind == KIND_BRANCH;
    bool taken = !is_branch || branch_taken(insn->op, hart->x[insn->rs1], hart->x[insn->rs2]);
    step(machine, insn, NULL, retired);
    hart->events[EVENT_BRANCH] += is_branch;
    predictor_retire(&core->predictor, flight, taken);
    if (LIKELY(taken == flight->taken && (!taken || flight->target == hart->pc))) return FLUSH_NONE;

    if (taken) predictor_learn(&core->predictor, flight, hart->pc);
    hart->events[EVENT_MISPREDICT]++;
    return FLUSH_MISPREDICT;
}

// Deals inline with the usual cases, and leaves the others to commit_any.
ALWAYS_INLINE flush_t commit(core_t *core, tandem_machine_t *machine, const flight_t *flight,
                             tandem_retirement_t *retired, uint64_t cycle, bool full) {
    hart_t *hart = &machine->hart;
    const insn_t *insn = &flight->insn;
    if (UNLIKELY(flight->interrupts || core->dcache.has_outcome || (full && core->walker.held) ||
                 falsely_predicted(flight, hart->pc)))
        return commit_any(core, flight, retired, cycle);

    if (kind_computes(insn->kind)) {
        step(machine, insn, NULL, retired);
        return FLUSH_NONE;
    }
    if (kind_transfers(insn->kind)) return commit_transfer(core, machine, flight, retired);
    if (insn->kind == KIND_LOAD || insn->kind == KIND_STORE) {
        const bool is_store = insn->kind == KIND_STORE;
        uint64_t addr = step_address(hart, insn);
        const bool is_physical =
            !full || (is_store ? tlb_translate(&core->tlbs, hart, ACCESS_STORE, &addr)
                               : tlb_translate(&core->tlbs, hart, ACCESS_LOAD, &addr));
        const uint32_t line = cache_find(&core->dcache.cache, addr);
        if (LIKELY(is_physical && line != NO_LINE && !(addr >> 32) &&
                   !misaligned(addr, insn->size) && (!is_store || core->dcache.dirty[line]))) {
            step_at(machine, insn, addr, NULL, retired);
            hart->events[is_store ? EVENT_STORE : EVENT_LOAD]++;
            return FLUSH_NONE;
        }
    }
    return commit_any(core, flight, retired, cycle);
}

#endif
