// The causes of lost cycles, from a trace alone. Each stage has a bubble here, which counts only if
// the trace shows that stage empty. A faulty core may give any code.
#include "fast/core.h"

static flight_t *flush_bubble(core_t *core, unsigned flush) {
    return &core->bubbles[LOST_TO_FLUSH + earlier(flush, FLUSHES - 1)];
}

static flight_t *parking_bubble(core_t *core) {
    tandem_machine_t *machine = core->timing.machine;
    const bool sleeps = mmu_peek_instruction(machine, machine->hart.pc).op == OP_wfi;
    return &core->bubbles[sleeps ? LOST_TO_WFI : LOST_TO_PARKING];
}

static void advance(core_t *core, const tandem_cycle_t *before, const tandem_cycle_t *now) {
    flight_t **stage = core->stage;
    if (cycle_holds(before, LATE) && !cycle_holds(now, COMMIT)) {
        stage[COMMIT] = parking_bubble(core);
    } else {
        stage[COMMIT] = stage[LATE];
        stage[LATE] = stage[MEMORY];
    }
    stage[MEMORY] = stage[EXECUTE];
    stage[EXECUTE] = before->stall > STALL_EMPTY
                         ? &core->bubbles[LOST_TO_STALL + earlier(before->stall, STALLS - 1)]
                         : stage[ISSUE];
    stage[ISSUE] = stage[DECODE];
    stage[DECODE] = &core->bubbles[core->queue.starved_by];

    // A full queue empties both stages as a miss does, but fetch goes on before it runs dry.
    if (cycle_holds(before, PREDICT))
        core->queue.starved_by = cycle_holds(now, FETCH) || cycle_holds(now, PREDICT)
                                     ? LOST_TO_STALL + STALL_EMPTY
                                     : LOST_TO_INSTRUCTION_MISS;
}

void fast_follow(tandem_timing_t *timing, const tandem_cycle_t *before, const tandem_cycle_t *now) {
    core_t *core = (core_t *)timing;
    if (before->flush) {
        for (stage_t stage = DECODE; stage < STAGES; stage++)
            core->stage[stage] = flush_bubble(core, before->flush);
        core->queue.starved_by = core->stage[DECODE]->bubble;
    } else {
        advance(core, before, now);
    }
    if (!now->retired.valid || now->retired.trap)
        core->lost[(now->flush ? flush_bubble(core, now->flush) : core->stage[COMMIT])->bubble]++;
}
