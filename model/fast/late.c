// LATE: interrupts, and how long a parked instruction stays. The rest of what LATE decides depends
// only on registers and tags that do not change before COMMIT, so commit.h works it out there.
#include "fast/core.h"
#include "isa/csr.h"
#include "isa/step.h"

enum { CSR_CYCLES = 4, COUNT_CYCLES = 6, MULH_CYCLES = 9, DIVIDE_BASE_CYCLES = 5, WAKE_CYCLES = 2 };
enum { FLOAT_TO_X_CYCLES = 8, DIVIDE_SINGLE_CYCLES = 38, DIVIDE_DOUBLE_CYCLES = 67 };
enum { SWEEP_DELAY = 2 };

static unsigned division_cycles(op_t op, uint64_t dividend, uint64_t divisor) {
    bool word = op == OP_divw || op == OP_divuw || op == OP_remw || op == OP_remuw;
    bool is_signed = op == OP_div || op == OP_divw || op == OP_rem || op == OP_remw;
    bool is_remainder = op == OP_rem || op == OP_remu || op == OP_remw || op == OP_remuw;
    unsigned width = word ? 32 : 64, size = word ? 2 : 3;

    bool dividend_negative = is_signed && dividend >> (width - 1) & 1;
    bool divisor_negative = is_signed && divisor >> (width - 1) & 1;
    bool negated = is_remainder ? dividend_negative
                                : dividend_negative != divisor_negative && low_bytes(divisor, size);
    uint64_t magnitude = low_bytes(dividend_negative ? -dividend : dividend, size);
    unsigned zero_bytes = (compute(OP_clz, magnitude, 0, 0) - (64 - width)) / 8;
    return DIVIDE_BASE_CYCLES + width - 7 * zero_bytes + dividend_negative + is_remainder + negated;
}

static void park(core_t *core, const insn_t *insn, uint64_t cycle) {
    const uint64_t *x = core->timing.machine->hart.x;
    late_t *late = &core->late;
    *late = (late_t){.parked = true, .since = cycle, .commit_cycle = NEVER};
    switch (insn->kind) {
    case KIND_CSR:
        if (insn->imm == CSR_satp && insn_writes_csr(insn))
            dcache_start_sweep(core, cycle + SWEEP_DELAY);
        else
            late->commit_cycle = cycle + CSR_CYCLES;
        break;
    case KIND_COUNT: late->commit_cycle = cycle + COUNT_CYCLES; break;
    case KIND_MULH: late->commit_cycle = cycle + MULH_CYCLES; break;
    case KIND_DIV:
        late->commit_cycle = cycle + division_cycles(insn->op, x[insn->rs1], x[insn->rs2]);
        break;
    case KIND_FLOAT_TO_X: late->commit_cycle = cycle + FLOAT_TO_X_CYCLES; break;
    case KIND_FLOAT_DIV:
        late->commit_cycle =
            cycle + (insn->size == 2 ? DIVIDE_SINGLE_CYCLES : DIVIDE_DOUBLE_CYCLES);
        break;
    default:
        if (insn->op == OP_fence_i) dcache_start_sweep(core, cycle + SWEEP_DELAY);
    }
}

static void stay_parked(core_t *core, const insn_t *insn, uint64_t cycle) {
    tandem_machine_t *machine = core->timing.machine;
    late_t *late = &core->late;
    if (insn->kind == KIND_CSR && cycle == late->since + 1)
        step_read_csr(machine, insn, &late->csr_value);
    if (insn->op == OP_wfi && late->commit_cycle == NEVER) {
        bool wakes = core->mip_before & machine->hart.mie;
        if (wakes) late->commit_cycle = cycle + WAKE_CYCLES;
        late->asleep = !wakes && machine_has_settled(machine);
        if (late->asleep) stop_if_wfi_is_endless(machine);
    }
    late->parked = late->commit_cycle != cycle + 1;
}

void late_decide(core_t *core, uint64_t cycle) {
    const tandem_machine_t *machine = core->timing.machine;
    const hart_t *hart = &machine->hart;
    flight_t *flight = core->stage[LATE];
    const insn_t *insn = &flight->insn;
    if (flight->bubble) return;
    if (core->late.parked) {
        stay_parked(core, insn, cycle);
        return;
    }
    if (!core->amo_step && !core->dcache.has_outcome && !core->walker.held)
        flight->interrupts = hart_interrupts(hart, core->mip_before);
    if (core->issue.classes[insn->kind].parks && !flight->interrupts && !flight->taken &&
        step_is_legal(machine, insn))
        park(core, insn, cycle);
}
