// ISSUE: the one place where an instruction waits for operands.
#ifndef MODEL_FAST_ISSUE_H
#define MODEL_FAST_ISSUE_H

#include "fast/core.h"

void issue_init(issue_t *issue, const tandem_config_t *config);

ALWAYS_INLINE uint64_t rs1_ready_cycle(const issue_t *issue, const timing_class_t *class,
                                       unsigned rs1) {
    return issue->ready[rs1] - (class->rs1_is_base & issue->feeds_base[rs1]);
}

ALWAYS_INLINE bool waits_for_float_unit(const issue_t *issue, const insn_t *insn, uint64_t cycle) {
    if (insn->kind == KIND_CSR) return issue->flags_ready > cycle;
    const bool needs_port = insn->kind == KIND_FLOAT_LOAD || insn->kind == KIND_FLOAT_QUICK;
    return issue->ready[insn->rs3] > cycle ||
           (insn->rd >= TANDEM_FIRST_F && issue->ready[insn->rd] > cycle) ||
           (needs_port && issue->port_taken[cycle % LONG_RING] == cycle);
}

ALWAYS_INLINE stall_t issue_stall(const core_t *core, const flight_t *flight, uint64_t cycle,
                                  bool full) {
    const issue_t *issue = &core->issue;
    if (flight->bubble) return STALL_EMPTY;
    if (UNLIKELY(cycle <= core->dcache.holds_until)) return STALL_DATA_MISS;
    if (UNLIKELY(issue->serial_in_flight)) return STALL_SERIAL;

    const timing_class_t *class = &issue->classes[flight->insn.kind];
    unsigned rs1 = flight->insn.rs1 & class->rs1_mask, rs2 = flight->insn.rs2 & class->rs2_mask;
    const uint64_t rs1_ready = rs1_ready_cycle(issue, class, rs1);
    if (later(rs1_ready, issue->ready[rs2]) <= cycle)
        return full && UNLIKELY(class->minds_float) &&
                       waits_for_float_unit(issue, &flight->insn, cycle)
                   ? STALL_FLOAT_USE
                   : STALL_NONE;
    return earlier(rs1_ready > cycle ? issue->stall[rs1] : STALLS,
                   issue->ready[rs2] > cycle ? issue->stall[rs2] : STALLS);
}

// A flush leaves `ready` alone: every x register is ready before the refetched code reaches ISSUE,
// and an f register stays busy.
ALWAYS_INLINE void issue_leave(issue_t *issue, const insn_t *insn, uint64_t cycle, bool full) {
    const timing_class_t *class = &issue->classes[insn->kind];
    bool operands_ready = later(issue->ready[insn->rs1], issue->ready[insn->rs2]) <= cycle;
    issue->ready[insn->rd] = cycle + class->latency[operands_ready];
    issue->stall[insn->rd] = class->stall;
    issue->feeds_base[insn->rd] = class->feeds_base >> insn->size & 1;
    issue->ready[0] = issue->feeds_base[0] = 0;
    issue->serial_in_flight = class->serial;
    if (full && UNLIKELY(insn->kind == KIND_FLOAT_LONG)) {
        issue->flags_ready = cycle + LONG_LATENCY;
        issue->port_taken[(cycle + LONG_RESULT_DELAY) % LONG_RING] = cycle + LONG_RESULT_DELAY;
    }
}

#endif
