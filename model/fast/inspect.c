// What tandem/inspect.h shows of `fast`.
#include "fast/issue.h"
#include "tandem/debug.h"

const char *fast_lost_name(unsigned cause) {
    switch (cause) {
    case LOST_TO_STALL + STALL_EMPTY: return "fetch";
    case LOST_TO_INSTRUCTION_MISS: return "instruction_miss";
    case LOST_TO_PARKING: return "parked";
    case LOST_TO_WFI: return "wfi";
    default:
        return cause < LOST_TO_FLUSH ? full_model.names.stalls[cause - LOST_TO_STALL]
                                     : full_model.names.flushes[cause - LOST_TO_FLUSH];
    }
}

static void add_in_flight(const core_t *core, const flight_t *flight, unsigned stage,
                          tandem_inspection_t *out) {
    const queue_t *queue = &core->queue;
    const insn_t *insn = &flight->insn;
    const uint32_t younger = (queue->tail - 1 - (uint32_t)(flight - queue->ring)) % QUEUE_RING;
    uint64_t addr = core->timing.machine->hart.x[insn->rs1] + insn->imm;
    out->in_flight[out->in_flight_count++] = (tandem_in_flight_t){
        .serial = queue->tail - 1 - younger,
        .pc = flight->pc,
        .insn = insn->bits,
        .stage = stage,
        .predicted_taken = flight->taken,
        .has_counter = insn->kind == KIND_BRANCH && flight->known &&
                       core->predictor.policy >= TANDEM_PREDICTOR_BIMODAL,
        .counter = flight->counter,
        .is_untranslated = flight->untranslated,
        .is_uncached = stage == COMMIT && tandem_machine_translate(core->timing.machine, &addr) &&
                       machine_is_uncached(core->timing.machine, (uint32_t)addr),
    };
}

// The reader may leave ISSUE from cycle `leaves_from`, as far as this register goes.
static void add_dependence(const core_t *core, unsigned number, uint64_t leaves_from,
                           tandem_inspection_t *out) {
    stage_t writer = EXECUTE;
    while (writer < STAGES && core->stage[writer]->insn.rd != number)
        writer++;
    if (!number || number >= TANDEM_FIRST_F || writer == STAGES) return;

    // A value that is not ready is picked up on the way: a base in EXECUTE, and any other in MEMORY
    // unless its writer is gone by then.
    const uint64_t cycle = core->timing.machine->hart.cycle;
    const bool is_awaited = leaves_from > cycle, is_ready = core->issue.ready[number] <= cycle;
    const unsigned delay = is_ready || is_awaited ? 0 : leaves_from || writer == LATE ? 1 : 2;
    out->dependences[out->dependence_count++] = (tandem_dependence_t){
        .reader = ISSUE,
        .writer = writer,
        .number = number,
        .is_loaded = core->stage[writer]->insn.kind == KIND_LOAD,
        .is_awaited = is_awaited,
        .delay = delay,
        .from = writer + delay,
        .to = ISSUE + delay,
    };
}

void fast_inspect(const tandem_timing_t *timing, tandem_inspection_t *out) {
    const core_t *core = (const core_t *)timing;
    out->word_stages = DECODE;
    out->stalling_stage = ISSUE;
    out->retiring_stage = COMMIT;
    for (stage_t stage = COMMIT; stage >= DECODE; stage--) {
        if (core->stage[stage]->bubble)
            out->bubbles[stage] = fast_lost_name(core->stage[stage]->bubble);
        else
            add_in_flight(core, core->stage[stage], stage, out);
    }
    for (uint32_t place = core->queue.head; place != core->queue.tail; place++)
        add_in_flight(core, &core->queue.ring[place % QUEUE_RING], TANDEM_QUEUE, out);

    const walker_t *walker = &core->walker;
    out->walk = (tandem_walk_t){.is_busy = timing->machine->hart.cycle < walker->idle_from,
                                .updates = walker->walk.updates,
                                .faults = walker->walk.fault,
                                .reads = walker->walk.reads,
                                .addr = walker->addr,
                                .frame = walker->walk.page.frame};

    const insn_t *insn = &core->stage[ISSUE]->insn;
    const timing_class_t *class = &core->issue.classes[insn->kind];
    add_dependence(core, insn->rs1,
                   rs1_ready_cycle(&core->issue, class, insn->rs1 & class->rs1_mask), out);
    if (insn->rs2 != insn->rs1)
        add_dependence(core, insn->rs2, core->issue.ready[insn->rs2 & class->rs2_mask], out);
    const uint8_t named[] = {insn->rd, insn->rs3, insn->rs2, insn->rs1};
    for (size_t i = 0; i < sizeof named; i++)
        if (named[i] >= TANDEM_FIRST_F && core->issue.ready[named[i]] > timing->machine->hart.cycle)
            out->busy_register = named[i];
}

size_t fast_tables(const tandem_timing_t *timing, tandem_table_t *tables) {
    const core_t *core = (const core_t *)timing;
    const cache_t *icache = &core->icache.cache, *dcache = &core->dcache.cache;
    const predictor_t *predictor = &core->predictor;
    tandem_table_t *next = tables;
    *next++ = TABLE("icache", icache->tags, icache->lines);
    *next++ = TABLE("dcache", dcache->tags, dcache->lines);
    *next++ = TABLE("dirty", core->dcache.dirty, dcache->lines);
    if (predictor->policy != TANDEM_PREDICTOR_NONE) {
        *next++ = TABLE("targets", predictor->btb, predictor->btb_mask + 1);
        *next++ = TABLE("returns", predictor->return_stack, RETURN_STACK_DEPTH);
        *next++ = TABLE("return_pointer", &predictor->fetch.stack_pointer, 1);
    }
    if (predictor->policy >= TANDEM_PREDICTOR_BIMODAL)
        *next++ = TABLE("counters", predictor->counters, predictor->counter_mask + 1);
    if (predictor->history_mask) *next++ = TABLE("history", &predictor->fetch.history, 1);
    const tlbs_t *tlbs = &core->tlbs;
    if (tlbs->entries) {
        *next++ = TABLE("itlb", tlbs->fetch.tags, tlbs->entries);
        *next++ = TABLE("itlb_pages", tlbs->fetch.pages, tlbs->entries);
        *next++ = TABLE("dtlb", tlbs->data.tags, tlbs->entries);
        *next++ = TABLE("dtlb_pages", tlbs->data.pages, tlbs->entries);
    }
    return (size_t)(next - tables);
}
