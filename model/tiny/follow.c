// The causes of lost cycles, from a trace alone. Each stage has a bubble here, which counts only if
// the trace shows that stage empty. A faulty core may give any code.
#include "isa/mmu.h"
#include "tiny/core.h"

static flight_t *flush_bubble(core_t *core, unsigned flush) {
    return &core->bubbles[LOST_TO_FLUSH + earlier(flush, FLUSHES - 1)];
}

// The trace's stall does not give it while ID is empty.
static stall_t why_execute_is_held(tandem_machine_t *machine) {
    const insn_t insn = mmu_peek_instruction(machine, machine->hart.pc);
    return insn.op == OP_wfi ? STALL_WFI : insn.kind == KIND_DIV ? STALL_DIVIDE : STALL_MULTIPLY;
}

static bool waits_for_device(const tandem_cycle_t *cycle) {
    return cycle_holds(cycle, MEMORY) && !cycle->retired.valid;
}

static void advance(core_t *core, const tandem_cycle_t *before, const tandem_cycle_t *now) {
    flight_t **stage = core->stage;
    if (waits_for_device(before)) {
    } else if (cycle_holds(before, EXECUTE) && !cycle_holds(now, MEMORY)) {
        stage[MEMORY] = &core->bubbles[why_execute_is_held(core->timing.machine)];
    } else {
        stage[MEMORY] = stage[EXECUTE];
        stage[EXECUTE] = before->stall > STALL_EMPTY
                             ? &core->bubbles[earlier(before->stall, STALLS - 1)]
                             : stage[DECODE];
    }
    stage[DECODE] = before->flush
                        ? flush_bubble(core, before->flush)
                        : &core->bubbles[before->occupied ? STALL_MEMORY_PORT : STALL_EMPTY];
}

void tiny_follow(tandem_timing_t *timing, const tandem_cycle_t *before, const tandem_cycle_t *now) {
    core_t *core = (core_t *)timing;
    if (before->flush && before->flush != FLUSH_PREDICTED_TAKEN) {
        for (stage_t stage = DECODE; stage <= MEMORY; stage++)
            core->stage[stage] = flush_bubble(core, before->flush);
    } else {
        advance(core, before, now);
    }
    if (now->retired.trap)
        core->lost[LOST_TO_FLUSH + FLUSH_TRAP]++;
    else if (!now->retired.valid)
        core->lost[waits_for_device(now) ? STALL_DEVICE : core->stage[MEMORY]->bubble]++;
}
