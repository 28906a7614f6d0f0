#include "fast/commit.h"

#include "isa/csr.h"

enum { AMO_STEPS = 3 };

static flush_t flush_after(const insn_t *insn, const tandem_retirement_t *retired) {
    if (retired->trap) return FLUSH_TRAP;
    if (insn->kind == KIND_AMO) return FLUSH_ATOMIC;
    if (insn_leaves_handler(insn)) return FLUSH_MRET;
    if (insn->op == OP_sfence_vma ||
        (retired->csr_write && (retired->csr == CSR_satp || csr_is_pmp(retired->csr))))
        return FLUSH_FENCE_VMA;
    return insn->op == OP_fence_i ? FLUSH_FENCE_I : FLUSH_NONE;
}

static flush_t run(core_t *core, const insn_t *insn, uint64_t addr, const uint64_t *early,
                   tandem_retirement_t *retired) {
    tandem_machine_t *machine = core->timing.machine;
    step_at(machine, insn, addr, early, retired);
    core->amo_step = 0;
    machine->hart.events[EVENT_LOAD] += retired->mem_read;
    machine->hart.events[EVENT_STORE] += retired->mem_write;
    if (retired->mem_write && machine_is_tohost(machine, addr) && machine->last_call_block)
        dcache_host_wrote(core, machine->last_call_block);
    if (retired->csr_write) bus_expect_change(&core->bus);
    if (insn->kind == KIND_FLOAT_LONG && !retired->trap) {
        const uint64_t written = machine->hart.cycle + LONG_RESULT_DELAY;
        core->long_results[written % LONG_RING] =
            (long_result_t){written, {retired->rd_value, retired->rd, retired->fflags}};
    }
    const flush_t flush = flush_after(insn, retired);
    if (flush == FLUSH_FENCE_VMA) tlbs_empty(&core->tlbs);
    return flush;
}

// A legal, aligned access, at its physical address.
static flush_t commit_access(core_t *core, const insn_t *insn, uint64_t addr, bool has_outcome,
                             tandem_retirement_t *retired, uint64_t cycle) {
    tandem_machine_t *machine = core->timing.machine;
    hart_t *hart = &machine->hart;
    const bool writes = insn_access(insn) == ACCESS_STORE;

    // The ISA model finds these faults, a failing sc and a bus error for itself.
    bool needs_no_bus = addr >> 32 || (writes && addr >> 16 == 0) ||
                        (insn->kind == KIND_SC && !hart_holds_reservation(hart, addr));
    if (needs_no_bus || has_outcome) return run(core, insn, addr, &core->bus.device_value, retired);

    if (kind_is_atomic(insn->kind) && machine_is_uncached(machine, addr)) {
        step_fault(machine, insn, FAULT_ACCESS, retired);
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
    return run(core, insn, addr, NULL, retired);
}

// `fault` is what the walker has found for the same miss, if this is its second time round.
static flush_t miss_tlb(core_t *core, const insn_t *insn, access_t access, fault_t fault,
                        tandem_retirement_t *retired, uint64_t cycle) {
    tandem_machine_t *machine = core->timing.machine;
    const hart_t *hart = &machine->hart;
    const bool is_fetch = access == ACCESS_FETCH;
    if (!fault) {
        walker_start(core, is_fetch ? hart->pc + insn->imm : step_address(hart, insn), access,
                     cycle);
        return FLUSH_TLB_MISS;
    }
    if (is_fetch) {
        const insn_t faulting = fault == FAULT_PAGE ? fetch_page_fault(insn->imm) : *insn;
        return run(core, &faulting, 0, NULL, retired);
    }
    step_fault(machine, insn, fault, retired);
    return FLUSH_TRAP;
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
    const fault_t fault = core->walker.held;
    core->dcache.has_outcome = false;
    core->walker.held = FAULT_NONE;
    if (flight->interrupts) {
        step_trap(machine, interrupt_cause(flight->interrupts), 0, 0, retired);
        return FLUSH_TRAP;
    }
    if (flight->untranslated) return miss_tlb(core, insn, ACCESS_FETCH, fault, retired, cycle);
    if (kind_transfers(insn->kind)) return commit_transfer(core, machine, flight, retired);

    uint64_t addr = step_address(&machine->hart, insn);
    if (!step_translates(machine, insn))
        return run(core, insn, addr, &core->late.csr_value, retired);
    if (!tlb_translate(&core->tlbs, &machine->hart, insn_access(insn), &addr))
        return miss_tlb(core, insn, insn_access(insn), fault, retired, cycle);
    return commit_access(core, insn, addr, has_outcome, retired, cycle);
}
