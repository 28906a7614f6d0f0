// The parts that fill in a history while the timing model runs.
#ifndef SIM_VIEW_RECORDER_H
#define SIM_VIEW_RECORDER_H

#include "sim/abi/call_stack.h"
#include "sim/view/history.h"
#include "tandem/debug.h"

// A cycle that has just run.
typedef struct {
    uint64_t number;
    tandem_inspection_t inside;
    tandem_cycle_t trace;
    tandem_retirement_t whole;              // the trace's, with any result that is still to come
    int64_t passages[TANDEM_MAX_IN_FLIGHT]; // of `inside.in_flight`
    int64_t in_stage[TANDEM_MAX_STAGES];    // likewise, by stage
    int64_t flusher;                        // the passage that flushes, or NONE
    bool fetch_missed;                      // in the cycle before
} moment_t;

// A table of the model or of the machine, and its contents when they were last looked at.
typedef struct {
    tandem_table_t table;
    uint8_t *before;
    table_t *changes;
} watch_t;

enum { WATCHED_CSRS = 21 };

typedef struct {
    replay_t replay;
    history_t *history;
    const tandem_pipeline_names_t *names;
    bool is_recording;
    moment_t now, before;

    watch_t watches[MOST_STATES];
    size_t watch_count;
    uint64_t csrs[WATCHED_CSRS], mode;
    int64_t last_writer[REGISTERS]; // the passage that left the stalling stage last, or NONE
    table_t *stack_words, *top_call, *console;
    call_stack_t stack;
} recorder_t;

static inline int64_t text_number(const recorder_t *recorder, const char *text) {
    return texts_number(&recorder->history->texts, text);
}

// In place of the encoding of what fetch could not translate.
#define UNTRANSLATED UINT32_MAX

// sites.c. The second adds the instructions that never ran, in the functions that did.
int64_t site_number(recorder_t *recorder, uint64_t pc, uint32_t insn);
void complete_functions(recorder_t *recorder);

// passages.c: finds the passages of `now`, and ends those that are gone.
void follow_passages(recorder_t *recorder);

// explain.c. The first adds the notes on `now`; the second says why a passage ended `before`.
void explain_cycle(recorder_t *recorder);
phrase_t dropping_text(const recorder_t *recorder, int64_t passage);

// states.c. A state starts as all zero; `watch_states` notes what differs in the coming cycle.
table_t *add_state(history_t *history, const char *name);
void add_change(table_t *state, uint64_t cycle, uint64_t index, uint64_t value);
void open_watches(recorder_t *recorder);
void watch_states(recorder_t *recorder, uint64_t cycle);
void close_watches(recorder_t *recorder);

// calls.c. Calls are followed from reset, and recorded from `start_recording_calls`.
void open_calls(recorder_t *recorder);
void start_recording_calls(recorder_t *recorder);
void follow_calls(recorder_t *recorder, const tandem_retirement_t *retired);

#endif
