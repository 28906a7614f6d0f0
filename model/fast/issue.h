// ISSUE: the one place where an instruction waits for operands.
#ifndef MODEL_FAST_ISSUE_H
#define MODEL_FAST_ISSUE_H

#include "fast/core.h"

void issue_init(issue_t *issue, const tandem_config_t *config);

ALWAYS_INLINE uint64_t rs1_ready_cycle(const issue_t *issue, const timing_class_t *class,
                                       unsigned rs1) {
    return issue->ready[rs1] - (class->rs1_is_base & issue->feeds_base[rs1]);
}

ALWAYS_INLINE stall_t issue_stall(const core_t *core, const flight_t *flight, uint64_t cycle) {
    const issue_t *issue = &core->issue;
    if (flight->bubble) return STALL_EMPTY;
    if (UNLIKELY(cycle <= core->dcache.holds_until)) return STALL_DATA_MISS;
    if (UNLIKELY(issue->serial_in_flight)) return STALL_SERIAL;

    const timing_class_t *class = &issue->classes[flight->insn.kind];
    unsigned rs1 = flight->insn.rs1 & class->rs1_mask, rs2 = flight->insn.rs2 & class->rs2_mask;
    const uint64_t rs1_ready = rs1_ready_cycle(issue, class, rs1);
    if (later(rs1_ready, issue->ready[rs2]) <= cycle) return STALL_NONE;
    return earlier(rs1_ready > cycle ? issue->stall[rs1] : STALL_RESULT_USE,
                   issue->ready[rs2] > cycle ? issue->stall[rs2] : STALL_RESULT_USE);
}

// A flush leaves `ready` alone: every result is ready before the refetched code reaches ISSUE.
ALWAYS_INLINE void issue_leave(issue_t *issue, const insn_t *insn, uint64_t cycle) {
    const timing_class_t *class = &issue->classes[insn->kind];
    bool operands_ready = later(issue->ready[insn->rs1], issue->ready[insn->rs2]) <= cycle;
    issue->ready[insn->rd] = cycle + class->latency[operands_ready];
    issue->stall[insn->rd] = class->stall;
    issue->feeds_base[insn->rd] = class->feeds_base >> insn->size & 1;
    issue->ready[0] = issue->feeds_base[0] = 0;
    issue->serial_in_flight = class->serial;
}

#endif
