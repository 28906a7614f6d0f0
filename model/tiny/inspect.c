// What tandem/inspect.h shows of `tiny`.
#include "tiny/stages.h"

static void add_in_flight(const core_t *core, stage_t stage, tandem_inspection_t *out) {
    const flight_t *flight = core->stage[stage];
    const unsigned younger = (core->newest - (unsigned)(flight - core->flights)) % FLIGHTS;
    out->in_flight[out->in_flight_count++] = (tandem_in_flight_t){
        .serial = core->newest - younger,
        .pc = flight->pc,
        .insn = flight->insn.bits,
        .stage = stage,
        .predicted_taken = flight->predicted,
        .has_counter =
            core->predictor.counters && flight->insn.kind == KIND_BRANCH && stage > DECODE,
        .counter = flight->counter,
    };
}

// ID waits for operands, and EX has them forwarded. Either looks at the two stages after it.
static void add_dependence(const core_t *core, stage_t reader, unsigned number,
                           tandem_inspection_t *out) {
    const stage_t writer = reader + (core->stage[reader + 1]->insn.rd == number ? 1 : 2);
    const insn_t *insn = &core->stage[writer]->insn;
    if (!number || insn->rd != number) return;
    const bool forwards = core->timing.machine->config.forwarding == TANDEM_FORWARDING_ON;
    const bool is_awaited = !forwards || (writer == EXECUTE && has_result_after_memory(insn));
    if (reader == DECODE ? !is_awaited : !forwards) return;
    out->dependences[out->dependence_count++] = (tandem_dependence_t){
        .reader = reader,
        .writer = writer,
        .number = number,
        .is_loaded = insn->kind == KIND_LOAD,
        .is_awaited = reader == DECODE,
        .from = writer,
        .to = reader,
    };
}

void tiny_inspect(const tandem_timing_t *timing, tandem_inspection_t *out) {
    const core_t *core = (const core_t *)timing;
    const tandem_pipeline_names_t *names = &timing->model->names;
    out->stalling_stage = DECODE;
    out->retiring_stage = MEMORY;
    for (stage_t stage = STAGES; stage-- > FETCH;) {
        const unsigned cause = core->stage[stage]->bubble;
        if (!cause)
            add_in_flight(core, stage, out);
        else
            out->bubbles[stage] = cause < LOST_TO_FLUSH ? names->stalls[cause]
                                                        : names->flushes[cause - LOST_TO_FLUSH];
    }
    for (stage_t reader = DECODE; reader <= EXECUTE; reader++) {
        const insn_t *insn = &core->stage[reader]->insn;
        add_dependence(core, reader, insn->rs1, out);
        if (insn->rs2 != insn->rs1) add_dependence(core, reader, insn->rs2, out);
    }
}

size_t tiny_tables(const tandem_timing_t *timing, tandem_table_t *tables) {
    const predictor_t *predictor = &((const core_t *)timing)->predictor;
    tandem_table_t *next = tables;
    if (predictor->counters)
        *next++ = TABLE("counters", predictor->counters, predictor->index_mask + 1);
    if (predictor->history_mask) *next++ = TABLE("history", &predictor->history, 1);
    return (size_t)(next - tables);
}
