// Follows each instruction from stage to stage.
#include "sim/lockstep/differences.h"
#include "sim/view/recorder.h"
#include "tandem/isa.h"

enum { LEAST_COUNTER = -2 };

static int64_t find_passage(const moment_t *before, const tandem_in_flight_t *flight) {
    // After a flush, the first stage may hold the same instruction, fetched again.
    if (before->trace.flush && flight->stage == 0) return NONE;
    for (size_t i = 0; i < before->inside.in_flight_count; i++) {
        const tandem_in_flight_t *earlier = &before->inside.in_flight[i];
        if (earlier->serial == flight->serial && earlier->pc == flight->pc)
            return before->passages[i];
    }
    return NONE;
}

static int64_t start_passage(recorder_t *recorder, const tandem_in_flight_t *flight) {
    const moment_t *now = &recorder->now;
    uint64_t physical = flight->pc;
    const bool is_mapped = tandem_machine_translate(recorder->replay.machine, &physical);
    passage_t passage = {.site = site_number(recorder, flight->pc,
                                             flight->is_untranslated ? UNTRANSLATED : flight->insn),
                         .start = (int64_t)now->number,
                         .written = NONE,
                         .code_address = is_mapped ? (int64_t)(uint32_t)physical : NONE,
                         .address = NONE};
    for (unsigned lane = 0; lane < LANES; lane++)
        passage.entered[lane] = NONE;
    // The word that it ends in has come through the stages before, a cycle in each.
    const int64_t first = (int64_t)recorder->history->window.first;
    for (unsigned stage = now->inside.word_stages; stage-- && passage.start > first;)
        passage.entered[stage] = --passage.start;
    return table_add(&recorder->history->passages, &passage);
}

static void retire(recorder_t *recorder, passage_t *passage, const tandem_retirement_t *retired) {
    const uint64_t next = retired->pc + tandem_operands(retired->insn).length;
    passage->fate = retired->trap ? FATE_TRAPPED : FATE_RETIRED;
    passage->retired = (int64_t)recorder->now.number;
    passage->effect = text_number(recorder, effects_text(retired).text);
    passage->taken = tandem_machine_pc(recorder->replay.machine) != next;
    if (retired->mem_read || retired->mem_write) passage->address = (uint32_t)retired->mem_addr;
}

static void note_late_result(recorder_t *recorder) {
    const unsigned number = recorder->now.trace.float_result.rd;
    if (number && recorder->last_writer[number] != NONE)
        passage_at(recorder->history, recorder->last_writer[number])->written =
            (int64_t)recorder->now.number;
}

static void drop_the_missing(recorder_t *recorder) {
    const moment_t *before = &recorder->before;
    for (size_t i = 0; i < before->inside.in_flight_count; i++) {
        passage_t *passage = passage_at(recorder->history, before->passages[i]);
        if (passage->end > (int64_t)recorder->now.number || passage->fate) continue;
        passage->fate = FATE_DROPPED;
        passage->effect = text_number(recorder, dropping_text(recorder, before->passages[i]).text);
    }
}

void follow_passages(recorder_t *recorder) {
    moment_t *now = &recorder->now;
    for (unsigned stage = 0; stage < TANDEM_MAX_STAGES; stage++)
        now->in_stage[stage] = NONE;

    for (size_t i = 0; i < now->inside.in_flight_count; i++) {
        const tandem_in_flight_t *flight = &now->inside.in_flight[i];
        int64_t number = find_passage(&recorder->before, flight);
        if (number == NONE) number = start_passage(recorder, flight);
        now->passages[i] = number;
        if (flight->stage != TANDEM_QUEUE) now->in_stage[flight->stage] = number;

        passage_t *passage = passage_at(recorder->history, number);
        if (passage->entered[flight->stage] == NONE)
            passage->entered[flight->stage] = (int64_t)now->number;
        passage->end = (int64_t)now->number + 1;
        passage->predicted_taken = flight->predicted_taken;
        passage->counter = flight->has_counter ? flight->counter - LEAST_COUNTER : NONE;
        if (flight->stage == now->inside.stalling_stage + 1)
            recorder->last_writer[tandem_operands(flight->insn).rd] = number;
        if (flight->stage == now->inside.retiring_stage && now->trace.retired.valid)
            retire(recorder, passage, &now->whole);
    }
    note_late_result(recorder);
    drop_the_missing(recorder);
}
