// The timing model of `fast` and `full`: one cycle of all its units, from COMMIT back to fetch.
#include <stdlib.h>

#include "fast/commit.h"
#include "fast/fetch.h"
#include "fast/issue.h"
#include "isa/csr.h"

ALWAYS_INLINE void describe_stages(core_t *core, tandem_cycle_t *out, uint64_t cycle) {
    uint32_t occupied = 0;
#pragma GCC unroll 2
    for (stage_t stage = FETCH; stage < DECODE; stage++) {
        const word_t *word = word_in(&core->fetch, stage, cycle);
        out->pc[stage] = (uint32_t)word->addr & -(uint32_t)word->occupied;
        occupied |= word->occupied << stage;
    }
#pragma GCC unroll 6
    for (stage_t stage = DECODE; stage < STAGES; stage++) {
        out->pc[stage] = core->stage[stage]->pc;
        occupied |= !core->stage[stage]->bubble << stage;
    }
    out->occupied = occupied;
    out->bus = cycle == core->port.request_cycle ? core->port.request : (tandem_bus_request_t){0};
}

// A long instruction's value and flags come out later than its retirement.
ALWAYS_INLINE void describe_float_result(const core_t *core, const flight_t *committed,
                                         tandem_cycle_t *out, uint64_t cycle) {
    const long_result_t *due = &core->long_results[cycle % LONG_RING];
    if (due->cycle == cycle) out->float_result = due->result;
    if (committed->insn.kind == KIND_FLOAT_LONG) out->retired.rd_value = out->retired.fflags = 0;
}

ALWAYS_INLINE void flush_pipeline(core_t *core, flush_t flush, const tandem_retirement_t *retired,
                                  uint64_t cycle, bool full) {
    const bool invalidates =
        flush == FLUSH_FENCE_I || (flush == FLUSH_FENCE_VMA && retired->csr == CSR_satp);
    for (stage_t stage = DECODE; stage < STAGES; stage++)
        core->stage[stage] = &core->bubbles[LOST_TO_FLUSH + flush];
    queue_flush(&core->queue, flush);
    fetch_redirect(core, core->timing.machine->hart.pc, invalidates, cycle, full);
}

ALWAYS_INLINE void advance(core_t *core, tandem_machine_t *machine, stall_t stall, uint64_t cycle,
                           bool full) {
    flight_t **stage = core->stage;
    if (UNLIKELY(core->mip_before & machine->hart.mie ||
                 core->issue.classes[stage[LATE]->insn.kind].parks))
        late_decide(core, cycle);
    if (UNLIKELY(core->late.parked)) {
        stage[COMMIT] =
            &core->bubbles[stage[LATE]->insn.op == OP_wfi ? LOST_TO_WFI : LOST_TO_PARKING];
    } else {
        stage[COMMIT] = stage[LATE];
        stage[LATE] = stage[MEMORY];
    }
    stage[MEMORY] = stage[EXECUTE];

    const bool queue_has_room = core->queue.entries <= QUEUE_FETCH_LIMIT;
    if (stall <= STALL_EMPTY) {
        if (stall == STALL_NONE) issue_leave(&core->issue, &stage[ISSUE]->insn, cycle, full);
        stage[EXECUTE] = stage[ISSUE];
        stage[ISSUE] = stage[DECODE];
        stage[DECODE] = queue_pop(core);
    } else {
        stage[EXECUTE] = &core->bubbles[LOST_TO_STALL + stall];
        if (stage[DECODE]->bubble) stage[DECODE] = queue_pop(core);
    }
    fetch_cycle(core, machine, queue_has_room, cycle, full);
}

// `out->retired` is scratch space unless the cycle is `described`.
ALWAYS_INLINE void run_cycle(core_t *core, tandem_machine_t *machine, tandem_cycle_t *out,
                             bool described, bool full) {
    hart_t *hart = &machine->hart;
    const uint64_t cycle = hart->cycle;
    bus_begin_cycle(&core->bus, cycle);
    if (described) describe_stages(core, out, cycle);

    const stall_t stall = issue_stall(core, core->stage[ISSUE], cycle, full);
    const bool held = stall > STALL_EMPTY, missed = cycle == core->fetch.after_miss;
    hart->events_now = held << EVENT_HELD | missed << EVENT_INSTRUCTION_MISS;

    const flight_t *flight = core->stage[COMMIT];
    flush_t flush = FLUSH_NONE;
    if (described) out->retired = (tandem_retirement_t){0};
    if (flight->bubble) {
        core->lost[flight->bubble]++;
    } else {
        out->retired.valid = false;
        flush = commit(core, machine, flight, &out->retired, cycle, full);
        if (out->retired.valid) machine_observe(machine, &out->retired);
        if (UNLIKELY(flush || core->issue.classes[flight->insn.kind].serial))
            core->issue.serial_in_flight = false;
    }

    if (UNLIKELY(flush)) {
        core->lost[LOST_TO_FLUSH + flush] += !out->retired.valid || out->retired.trap;
        flush_pipeline(core, flush, &out->retired, cycle, full);
    } else {
        advance(core, machine, stall, cycle, full);
    }
    if (UNLIKELY(cycle >= earlier(core->dcache.ask_from, core->icache.ask_from)))
        port_grant(core, cycle);

    if (described) {
        out->stall = stall;
        out->flush = flush;
        out->float_result = (tandem_float_result_t){0};
        if (full) describe_float_result(core, flight, out, cycle);
    }
    hart->events[EVENT_HELD] += held;
    hart->events[EVENT_INSTRUCTION_MISS] += missed;
    core->mip_before = hart->mip;
    hart->cycle = cycle + 1;
}

static void tick_fast(tandem_timing_t *timing, tandem_cycle_t *out) {
    run_cycle((core_t *)timing, timing->machine, out, true, false);
}

static void tick_full(tandem_timing_t *timing, tandem_cycle_t *out) {
    run_cycle((core_t *)timing, timing->machine, out, true, true);
}

// Once fetch has filled the queue behind a wfi, every cycle is the same until a device acts.
static void skip_sleep(core_t *core, uint64_t cycle_limit) {
    tandem_machine_t *machine = core->timing.machine;
    hart_t *hart = &machine->hart;
    bool fetch_rests = core->queue.entries > QUEUE_FETCH_LIMIT && !core->fetch.words[0].occupied &&
                       !core->fetch.words[1].occupied && hart->cycle >= core->icache.idle_from;
    if (!fetch_rests || hart->mip & hart->mie || machine->stop.reason) return;
    uint64_t cycles = earlier(cycle_limit, core->bus.next_event) - hart->cycle;
    hart->cycle += cycles;
    hart->events[EVENT_HELD] += cycles;
    core->lost[LOST_TO_WFI] += cycles;
}

ALWAYS_INLINE void run(tandem_timing_t *timing, uint64_t cycle_limit, bool full) {
    tandem_machine_t *machine = timing->machine;
    core_t *core = (core_t *)timing;
    tandem_cycle_t scratch = {0};
    while (machine->hart.cycle < cycle_limit && !machine->stop.reason) {
        run_cycle(core, machine, &scratch, false, full);
        if (UNLIKELY(core->late.asleep)) skip_sleep(core, cycle_limit);
    }
}

static void run_fast(tandem_timing_t *timing, uint64_t cycle_limit) {
    run(timing, cycle_limit, false);
}

static void run_full(tandem_timing_t *timing, uint64_t cycle_limit) {
    run(timing, cycle_limit, true);
}

static void destroy(tandem_timing_t *timing) {
    core_t *core = (core_t *)timing;
    predictor_free(&core->predictor);
    cache_free(&core->icache.cache);
    cache_free(&core->dcache.cache);
    free(core->dcache.dirty);
    free(core);
}

static tandem_timing_t *create(tandem_machine_t *machine) {
    const tandem_config_t *config = &machine->config;
    core_t *core = calloc(1, sizeof *core);
    if (!core) return NULL;
    core->dcache.dirty = calloc(config->dcache_bytes / config->cache_line_bytes, sizeof(bool));
    if (!core->dcache.dirty || !predictor_init(&core->predictor, config) ||
        !cache_init(&core->icache.cache, config, config->icache_bytes) ||
        !cache_init(&core->dcache.cache, config, config->dcache_bytes)) {
        destroy(&core->timing);
        return NULL;
    }
    issue_init(&core->issue, config);
    bus_init(&core->bus, machine);
    for (unsigned cause = 0; cause < LOST_CAUSES; cause++)
        core->bubbles[cause].bubble = cause;
    core->queue.starved_by = LOST_TO_STALL + STALL_EMPTY;
    for (stage_t stage = DECODE; stage < STAGES; stage++)
        core->stage[stage] = &core->bubbles[core->queue.starved_by];
    core->fetch.addr = machine->hart.pc;
    core->fetch.after_miss = core->port.request_cycle = NEVER;
    core->icache.ask_from = core->dcache.ask_from = NEVER;
    core->dcache.cleaning = NO_LINE;
    core->tlbs.entries = config->ext_s ? config->tlb_entries : 0;
    tlbs_empty(&core->tlbs);
    return &core->timing;
}

static bool copy_cache(cache_t *cache) {
    cache->tags = duplicate(cache->tags, cache->lines * sizeof *cache->tags);
    cache->data = duplicate(cache->data, (size_t)cache->lines * cache->line_bytes);
    return cache->tags && cache->data;
}

static tandem_timing_t *copy(const tandem_timing_t *timing) {
    const tandem_config_t *config = &timing->machine->config;
    core_t *core = duplicate(timing, sizeof *core);
    if (!core) return NULL;
    for (stage_t stage = DECODE; stage < STAGES; stage++)
        core->stage[stage] = same_place(core, timing, core->stage[stage]);
    predictor_t *predictor = &core->predictor;
    predictor->btb = duplicate(predictor->btb, config->btb_entries * sizeof *predictor->btb);
    predictor->counters = duplicate(predictor->counters, config->pht_entries);
    core->dcache.dirty = duplicate(core->dcache.dirty, core->dcache.cache.lines * sizeof(bool));
    const bool has_icache = copy_cache(&core->icache.cache);
    if (copy_cache(&core->dcache.cache) && has_icache && predictor->btb && predictor->counters &&
        core->dcache.dirty)
        return &core->timing;
    destroy(&core->timing);
    return NULL;
}

static tandem_count_t lost_to(unsigned cause, const uint64_t *lost) {
    return (tandem_count_t){fast_lost_name(cause), lost[cause]};
}

static void report(const tandem_timing_t *timing, tandem_timing_stats_t *stats) {
    const core_t *core = (const core_t *)timing;
    const tandem_pipeline_names_t *names = &timing->model->names;
    const uint64_t *lost = core->lost, *events = timing->machine->hart.events;
    tandem_count_t *next = stats->lost_cycles;
    *next++ = lost_to(LOST_TO_STALL + STALL_EMPTY, lost);
    *next++ = lost_to(LOST_TO_INSTRUCTION_MISS, lost);
    for (stall_t stall = STALL_SERIAL; names->stalls[stall]; stall++)
        *next++ = lost_to(LOST_TO_STALL + stall, lost);
    for (flush_t flush = FLUSH_FALSE_PREDICTION; names->flushes[flush]; flush++, next++) {
        *next = lost_to(LOST_TO_FLUSH + flush, lost);
        if (flush == FLUSH_DATA_MISS) next->count += lost[LOST_TO_STALL + STALL_DATA_MISS];
    }
    *next++ = lost_to(LOST_TO_PARKING, lost);
    *next = lost_to(LOST_TO_WFI, lost);

    static const char *const event_names[HPM_EVENTS] = {
        NULL,          "mispredictions", "data_misses", "instruction_misses",
        "held_cycles", "loads",          "stores",      "branches"};
    next = stats->events;
    for (unsigned event = EVENT_MISPREDICT; event < HPM_EVENTS; event++)
        *next++ = (tandem_count_t){event_names[event], events[event]};
    if (!core->tlbs.entries) return;
    *next++ = (tandem_count_t){"instruction_tlb_misses", core->walker.fetch_walks};
    *next = (tandem_count_t){"data_tlb_misses", core->walker.data_walks};
}

#define STAGE_NAMES "fetch", "predict", "decode", "issue", "execute", "memory", "late", "commit"
#define STALL_NAMES "none", "empty", "data_miss", "serial", "load_use", "result_use"
#define FLUSH_NAMES                                                                                \
    "none", "false_prediction", "trap", "data_miss", "atomic", "mispredict", "mret", "fence_i"

const pipeline_model_t fast_model = {
    .names = {{STAGE_NAMES}, {STALL_NAMES}, {FLUSH_NAMES}},
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .tick = tick_fast,
    .run = run_fast,
    .follow = fast_follow,
    .stats = report,
    .inspect = fast_inspect,
    .tables = fast_tables,
};

const pipeline_model_t full_model = {
    .names = {{STAGE_NAMES}, {STALL_NAMES, "float_use"}, {FLUSH_NAMES, "tlb_miss", "fence_vma"}},
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .tick = tick_full,
    .run = run_full,
    .follow = fast_follow,
    .stats = report,
    .inspect = fast_inspect,
    .tables = fast_tables,
};
