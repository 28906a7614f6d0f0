#include "fast/commit.h"

enum { AMO_STEPS = 3 };

static flush_t run(core_t *core, const insn_t *insn, const uint64_t *early,
                   tandem_retirement_t *retired) {
    tandem_machine_t *machine = core->timing.machine;
    step(machine, insn, early, retired);
    core->amo_step = 0;
    machine->hart.events[EVENT_LOAD] += retired->mem_read;
    machine->hart.events[EVENT_STORE] += retired->mem_write;
    if (retired->trap) return FLUSH_TRAP;
    if (insn->kind == KIND_AMO) return FLUSH_ATOMIC;
    if (insn->op == OP_mret) return FLUSH_MRET;
    return insn->op == OP_fence_i ? FLUSH_FENCE_I : FLUSH_NONE;
}

static flush_t commit_access(core_t *core, const insn_t *insn, bool has_outcome,
                             tandem_retirement_t *retired, uint64_t cycle) {
    tandem_machine_t *machine = core->timing.machine;
    hart_t *hart = &machine->hart;
    const uint64_t addr = hart->x[insn->rs1] + insn->imm;
    const bool writes = insn->kind != KIND_LOAD && insn->kind != KIND_LR;

    // The ISA model finds these faults, a failing sc and a bus error for itself.
    bool needs_no_bus = misaligned(addr, insn->size) || addr >> 32 || (writes && addr >> 16 == 0) ||
                        (insn->kind == KIND_SC && !hart_holds_reservation(hart, addr));
    if (needs_no_bus || has_outcome) return run(core, insn, &core->bus.device_value, retired);

    if (kind_is_atomic(insn->kind) && dcache_is_uncached(core, addr)) {
        step_trap(machine, writes ? CAUSE_STORE_ACCESS : CAUSE_LOAD_ACCESS, addr, insn->bits,
                  retired);
        return FLUSH_TRAP;
    }
    uint32_t line = cache_find(&core->dcache.cache, addr);
    if (line == NO_LINE) {
        dcache_miss(core, bus_single(writes, addr, insn->size, hart->x[insn->rs2]), cycle);
        hart->events[EVENT_DATA_MISS]++;
        return FLUSH_DATA_MISS;
    }
    if (insn->kind == KIND_AMO && ++core->amo_step < AMO_STEPS) return FLUSH_ATOMIC;
    if (writes && !core->dcache.dirty[line]) dcache_make_dirty(core, line);
    return run(core, insn, NULL, retired);
}

flush_t commit_any(core_t *core, const flight_t *flight, tandem_retirement_t *retired,
                   uint64_t cycle) {
    tandem_machine_t *machine = core->timing.machine;
    const insn_t *insn = &flight->insn;
    if (falsely_predicted(flight, machine->hart.pc)) {
        predictor_forget(&core->predictor, flight);
        return FLUSH_FALSE_PREDICTION;
    }
    const bool has_outcome = core->dcache.has_outcome;
    core->dcache.has_outcome = false;
    if (flight->interrupts) {
        step_trap(machine, interrupt_cause(flight->interrupts), 0, 0, retired);
        return FLUSH_TRAP;
    }
    if (kind_transfers(insn->kind)) return commit_transfer(core, machine, flight, retired);
    if (insn->kind == KIND_LOAD || insn->kind == KIND_STORE || kind_is_atomic(insn->kind))
        return commit_access(core, insn, has_outcome, retired, cycle);
    return run(core, insn, &core->late.csr_value, retired);
}
