// The timing model of `tiny`: one cycle of its stages, from MEM back to IF.
#include <stdlib.h>

#include "tiny/predictor.h"
#include "tiny/stages.h"

ALWAYS_INLINE void describe_stages(const core_t *core, tandem_cycle_t *out) {
    *out = (tandem_cycle_t){0};
    for (stage_t stage = FETCH; stage < STAGES; stage++) {
        out->pc[stage] = core->stage[stage]->pc;
        out->occupied |= !core->stage[stage]->bubble << stage;
    }
}

// Pc arithmetic in the pipeline has 32 bits.
ALWAYS_INLINE void go_to(core_t *core, uint32_t pc) {
    core->next_pc = (core->next_pc & ~(uint64_t)UINT32_MAX) | pc;
}

// Moves on each instruction that can, in a cycle in which MEM does not flush. `busy` is why EX is
// held, if it is.
ALWAYS_INLINE flush_t advance(core_t *core, tandem_machine_t *machine, stall_t busy,
                              stall_t stall) {
    flight_t **stage = core->stage, *fetched = stage[FETCH], *decoded = stage[DECODE];
    const bool port_taken = is_access(&stage[EXECUTE]->insn) && machine->config.memory_ports == 1;
    flush_t flush = FLUSH_NONE;

    stage[WRITEBACK] = busy == STALL_DEVICE ? &core->bubbles[busy] : stage[MEMORY];
    if (LIKELY(!busy)) {
        stage[MEMORY] = stage[EXECUTE];
        stage[EXECUTE] = stall > STALL_EMPTY ? &core->bubbles[stall] : decoded;
    } else if (busy != STALL_DEVICE) {
        stage[MEMORY] = &core->bubbles[busy];
    }

    if (!stall && predict(&core->predictor, machine->config.predictor, decoded)) {
        decoded->predicted = true;
        flush = FLUSH_PREDICTED_TAKEN;
        stage[DECODE] = &core->bubbles[LOST_TO_FLUSH + flush];
        go_to(core, decoded->pc + decoded->insn.imm);
    } else if (stall <= STALL_EMPTY) {
        stage[DECODE] = fetched;
        core->newest += !fetched->bubble;
        go_to(core, core->next_pc + fetched->insn.length);
    }
    stage[FETCH] = port_taken ? &core->bubbles[STALL_MEMORY_PORT] : fetch(core, machine);
    return flush;
}

ALWAYS_INLINE void flush_pipeline(core_t *core, tandem_machine_t *machine, flush_t flush) {
    flight_t **stage = core->stage, *bubble = &core->bubbles[LOST_TO_FLUSH + flush];
    core->lost[LOST_TO_FLUSH + flush] += flush == FLUSH_TRAP;
    core->mispredictions += flush == FLUSH_MISPREDICT;
    stage[WRITEBACK] = flush == FLUSH_TRAP ? bubble : stage[MEMORY];
    stage[MEMORY] = stage[EXECUTE] = stage[DECODE] = bubble;
    core->next_pc = machine->hart.pc;
    stage[FETCH] = fetch(core, machine);
}

// `out` is scratch space unless the cycle is `described`.
ALWAYS_INLINE void run_cycle(core_t *core, tandem_machine_t *machine, tandem_cycle_t *out,
                             bool described) {
    hart_t *hart = &machine->hart;
    const uint64_t cycle = hart->cycle;
    const flight_t *oldest = core->stage[MEMORY], *decoded = core->stage[DECODE];
    bus_begin_cycle(&core->bus, cycle);
    if (described) describe_stages(core, out);

    stall_t busy = STALL_NONE;
    flush_t flush = FLUSH_NONE;
    if (oldest->bubble) {
        core->lost[oldest->bubble]++;
    } else if (is_access(&oldest->insn) && waits_for_bus(core, machine, cycle, &out->bus)) {
        busy = STALL_DEVICE;
        core->lost[busy]++;
    } else {
        flush = retire(core, machine, &out->retired);
        machine_observe(machine, &out->retired);
    }
    if (!busy && !flush) busy = execute(core, machine, cycle);

    stall_t stall = busy ? busy : data_hazard(core, &machine->config);
    if (decoded->bubble)
        stall = decoded->bubble == STALL_MEMORY_PORT ? STALL_MEMORY_PORT : STALL_EMPTY;

    if (flush)
        flush_pipeline(core, machine, flush);
    else
        flush = advance(core, machine, busy, stall);

    // ID has predicted from the counters as they were before this cycle.
    if (core->predictor.counters && oldest->insn.kind == KIND_BRANCH && flush != FLUSH_TRAP)
        predictor_learn(&core->predictor, oldest, oldest->predicted != (flush == FLUSH_MISPREDICT));

    if (described) {
        out->stall = stall;
        out->flush = flush;
    }
    core->mip_before = hart->mip;
    hart->cycle = cycle + 1;
}

static void tick(tandem_timing_t *timing, tandem_cycle_t *out) {
    run_cycle((core_t *)timing, timing->machine, out, true);
}

// Once the stages have filled behind a wfi, every cycle is the same until a device acts.
static void skip_sleep(core_t *core, tandem_machine_t *machine, uint64_t cycle_limit) {
    hart_t *hart = &machine->hart;
    if (hart->mip & hart->mie || machine->stop.reason) return;
    const uint64_t cycles = earlier(cycle_limit, core->bus.next_event) - hart->cycle;
    hart->cycle += cycles;
    core->lost[STALL_WFI] += cycles;
}

static void run(tandem_timing_t *timing, uint64_t cycle_limit) {
    core_t *core = (core_t *)timing;
    tandem_machine_t *machine = timing->machine;
    tandem_cycle_t scratch = {0};
    while (machine->hart.cycle < cycle_limit && !machine->stop.reason) {
        run_cycle(core, machine, &scratch, false);
        if (UNLIKELY(core->asleep)) skip_sleep(core, machine, cycle_limit);
    }
}

static void destroy(tandem_timing_t *timing) {
    core_t *core = (core_t *)timing;
    free(core->predictor.counters);
    free(core);
}

static tandem_timing_t *create(tandem_machine_t *machine) {
    const tandem_config_t *config = &machine->config;
    core_t *core = calloc(1, sizeof *core);
    if (!core) return NULL;
    const bool has_history = config->predictor == TANDEM_PREDICTOR_GSHARE;
    if (has_history || config->predictor == TANDEM_PREDICTOR_BIMODAL) {
        core->predictor = (predictor_t){.counters = calloc(config->pht_entries, sizeof(int8_t)),
                                        .index_mask = config->pht_entries - 1,
                                        .history_mask = has_history ? config->pht_entries - 1 : 0};
        if (!core->predictor.counters) {
            free(core);
            return NULL;
        }
    }
    bus_init(&core->bus, machine);
    for (unsigned cause = 0; cause < LOST_CAUSES; cause++)
        core->bubbles[cause].bubble = cause;
    for (stage_t stage = FETCH; stage < STAGES; stage++)
        core->stage[stage] = &core->bubbles[STALL_EMPTY];
    core->next_pc = machine->hart.pc;
    return &core->timing;
}

static tandem_timing_t *copy(const tandem_timing_t *timing) {
    core_t *core = duplicate(timing, sizeof *core);
    if (!core) return NULL;
    for (stage_t stage = FETCH; stage < STAGES; stage++)
        core->stage[stage] = same_place(core, timing, core->stage[stage]);
    int8_t **counters = &core->predictor.counters;
    if (!*counters || (*counters = duplicate(*counters, timing->machine->config.pht_entries)))
        return &core->timing;
    free(core);
    return NULL;
}

static void report(const tandem_timing_t *timing, tandem_timing_stats_t *stats) {
    const core_t *core = (const core_t *)timing;
    const tandem_pipeline_names_t *names = &timing->model->names;
    tandem_count_t *next = stats->lost_cycles;
    for (stall_t stall = STALL_NONE + 1; stall < STALLS; stall++)
        *next++ = (tandem_count_t){names->stalls[stall], core->lost[stall]};
    for (flush_t flush = FLUSH_NONE + 1; flush < FLUSHES; flush++)
        *next++ = (tandem_count_t){names->flushes[flush], core->lost[LOST_TO_FLUSH + flush]};

    next = stats->events;
    *next++ = (tandem_count_t){"mispredictions", core->mispredictions};
    *next++ = (tandem_count_t){"loads", core->retired[KIND_LOAD]};
    *next++ = (tandem_count_t){"stores", core->retired[KIND_STORE]};
    *next = (tandem_count_t){"branches", core->retired[KIND_BRANCH]};
}

const pipeline_model_t tiny_model = {
    .names = {.stages = {"fetch", "decode", "execute", "memory", "writeback"},
              .stalls = {"none", "memory_port", "empty", "device", "multiply", "divide", "wfi",
                         "load_use", "result_use"},
              .flushes = {"none", "trap", "mispredict", "jump", "mret", "fence_i", "csr_write",
                          "tohost", "predicted_taken"}},
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .tick = tick,
    .run = run,
    .follow = tiny_follow,
    .stats = report,
    .inspect = tiny_inspect,
    .tables = tiny_tables,
};
