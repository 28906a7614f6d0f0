#include "sim/lockstep/differences.h"
#include "sim/support/process.h"
#include "sim/view/recorder.h"

#include <stdlib.h>
#include <string.h>

static bool follow_retirement(void *context, const tandem_retirement_t *retired, uint64_t cycle) {
    (void)cycle;
    ((recorder_t *)context)->now.whole = *retired;
    follow_calls(context, retired);
    return true;
}

static void write_console(void *context, uint8_t byte) {
    recorder_t *recorder = context;
    if (recorder->is_recording)
        add_change(recorder->console, recorder->now.number, recorder->console->count, byte);
}

// The name of a count that has grown; empty if none has.
static const char *grown(const tandem_count_t *before, const tandem_count_t *after,
                         const char *only) {
    for (; after->name; before++, after++)
        if (after->count != before->count && (!only || !strcmp(after->name, only)))
            return after->name;
    return "";
}

static void add_cycle(recorder_t *recorder, const char *cause) {
    const moment_t *now = &recorder->now;
    cycle_t row = {
        .cause = text_number(recorder, cause),
        .flush = now->trace.flush
                     ? text_number(recorder, recorder->names->flushes[now->trace.flush])
                     : 0,
    };
    for (unsigned stage = 0; stage < MOST_WORD_STAGES; stage++) {
        const bool holds_word = stage < now->inside.word_stages && now->trace.occupied >> stage & 1;
        row.words[stage] =
            holds_word ? shown_pc(stage_pc(recorder->replay.machine, &now->trace, stage)) : NONE;
    }
    for (unsigned stage = 0; stage < TANDEM_MAX_STAGES; stage++)
        if (now->inside.bubbles[stage])
            row.bubbles[stage] = text_number(recorder, now->inside.bubbles[stage]);
    table_add(&recorder->history->cycles, &row);
}

static void record_cycle(recorder_t *recorder, uint64_t cycle) {
    tandem_timing_t *timing = recorder->replay.timing;
    moment_t *now = &recorder->now;
    tandem_timing_stats_t before, after;
    recorder->before = *now;
    now->number = cycle;
    watch_states(recorder, cycle);
    tandem_timing_inspect(timing, &now->inside);
    tandem_timing_stats(timing, &before);
    tandem_timing_tick(timing, &now->trace);
    tandem_timing_stats(timing, &after);
    now->fetch_missed = *grown(before.events, after.events, "instruction_misses");

    add_cycle(recorder, grown(before.lost_cycles, after.lost_cycles, NULL));
    follow_passages(recorder);
    explain_cycle(recorder);
}

// A late bypass is noted ahead of time, and a flush or the end of the window may come first.
static void forget_unused_bypasses(history_t *history) {
    table_t *notes = &history->notes;
    const int64_t count = (int64_t)notes->count;
    notes->count = 0;
    for (int64_t row = 0; row < count; row++) {
        const note_t note = *(const note_t *)table_row(notes, row);
        if (note.kind != NOTE_BYPASS || note.cycle + 1 < passage_at(history, note.passage)->end)
            table_add(notes, &note);
    }
}

history_t *history_record(const past_run_t *run, window_t window) {
    history_t *history = allocated(malloc(sizeof *history));
    *history = (history_t){
        .run = run,
        .window = window,
        .texts = texts_new(),
        .site_numbers = allocated(json_object()),
        .sites = TABLE_OF(site_t, "sites", SITE_COLUMNS),
        .passages = TABLE_OF(passage_t, "passages", PASSAGE_COLUMNS),
        .cycles = TABLE_OF(cycle_t, "cycles", CYCLE_COLUMNS),
        .notes = TABLE_OF(note_t, "notes", NOTE_COLUMNS),
        .calls = TABLE_OF(call_row_t, "calls", CALL_COLUMNS),
        .saves = TABLE_OF(save_t, "saves", SAVE_COLUMNS),
    };
    recorder_t *recorder = allocated(calloc(1, sizeof *recorder));
    recorder->history = history;
    recorder->names = tandem_pipeline_names(run->config);
    for (size_t number = 0; number < REGISTERS; number++)
        recorder->last_writer[number] = NONE;
    recorder->console = add_state(history, "console");
    replay_open(&recorder->replay, run, follow_retirement, write_console);
    open_calls(recorder);
    open_watches(recorder);

    replay_run(&recorder->replay, window.first);
    recorder->is_recording = true;
    start_recording_calls(recorder);
    for (uint64_t cycle = window.first; cycle < window.end; cycle++) {
        exit_if_signalled();
        record_cycle(recorder, cycle);
    }
    recorder->is_recording = false;
    forget_unused_bypasses(history);
    complete_functions(recorder);

    close_watches(recorder);
    call_stack_close(&recorder->stack);
    replay_close(&recorder->replay);
    free(recorder);
    return history;
}

void history_free(history_t *history) {
    for (size_t i = 0; i < COUNT(history->tables); i++)
        free(history->tables[i].cells);
    for (size_t i = 0; i < history->state_count; i++)
        free(history->states[i].cells);
    texts_free(&history->texts);
    json_decref(history->site_numbers);
    free(history);
}
