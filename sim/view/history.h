// All that happened in a window of cycles, as tables. The page's scripts read the same columns.
// A column that holds a text has its number in `texts`; one that names a row has NONE for none.
#ifndef SIM_VIEW_HISTORY_H
#define SIM_VIEW_HISTORY_H

#include "sim/view/table.h"
#include "sim/view/window.h"
#include "tandem/inspect.h"

enum { NONE = -1, LANES = TANDEM_QUEUE + 1, MOST_WORD_STAGES = 2, MOST_STATES = 48 };

// As the pipeline has it, in 40 bits, so that a script's numbers can hold it.
static inline int64_t shown_pc(uint64_t pc) {
    return (int64_t)(pc << 24) >> 24;
}

// An instruction of the program.
typedef struct {
    int64_t pc, insn;
    int64_t text, function; // texts
    int64_t file, line;     // a text, and a number from 1; zero if not known
} site_t;
#define SITE_COLUMNS "pc insn text function file line"

typedef enum { FATE_UNFINISHED, FATE_RETIRED, FATE_TRAPPED, FATE_DROPPED } fate_t;

// One passage of an instruction through the pipeline, or through a part of it.
typedef struct {
    int64_t site;
    int64_t start, end;     // `end` is the first cycle without it
    int64_t entered[LANES]; // each stage, and then the queue: the cycle, or NONE
    int64_t fate;
    int64_t retired;               // the cycle, if it retires or traps
    int64_t effect;                // a text: what it wrote, or why it was dropped
    int64_t written;               // the cycle of a result that comes after it has retired, or NONE
    int64_t code_address, address; // physical: its own, and that of its access to memory; or NONE
    int64_t predicted_taken, taken;
    int64_t counter; // that predicted it, from 0 to 3; or NONE
} passage_t;
#define PASSAGE_COLUMNS                                                                            \
    "site start end entered0 entered1 entered2 entered3 entered4 entered5 entered6 entered7 "      \
    "entered8 fate retired effect written codeAddress address predictedTaken taken counter"

typedef struct {
    int64_t cause;                      // a text: why nothing retires, if so
    int64_t flush;                      // a text
    int64_t words[MOST_WORD_STAGES];    // their addresses, or NONE
    int64_t bubbles[TANDEM_MAX_STAGES]; // texts
} cycle_t;
#define CYCLE_COLUMNS                                                                              \
    "cause flush word0 word1 bubble0 bubble1 bubble2 bubble3 bubble4 bubble5 bubble6 bubble7"

typedef enum { NOTE_STALL, NOTE_FLUSH, NOTE_BYPASS } note_kind_t;

// A sentence on something that happens in one cycle.
typedef struct {
    int64_t cycle, kind;
    int64_t passage; // its subject, with which the sentence does not begin; or NONE
    int64_t text;
    int64_t other;    // the passage that makes the value in question
    int64_t number;   // of the register
    int64_t from, to; // stages
} note_t;
#define NOTE_COLUMNS "cycle kind passage text other number from to"

// One entry of a state has this value from this cycle on.
typedef struct {
    int64_t cycle, index, low, high;
} change_t;
#define CHANGE_COLUMNS "cycle index low high"

typedef struct {
    int64_t caller;
    int64_t name, site; // texts
    int64_t sp;         // on entry
    int64_t start, end; // NONE beyond the window
} call_row_t;
#define CALL_COLUMNS "caller name site sp start end"

// A call puts on the stack a register that it must give back.
typedef struct {
    int64_t call, cycle, number, address;
} save_t;
#define SAVE_COLUMNS "call cycle number address"

typedef struct {
    const past_run_t *run;
    window_t window;
    texts_t texts;
    json_t *site_numbers;
    union {
        struct {
            table_t sites, passages, cycles, notes, calls, saves;
        };
        table_t tables[6];
    };

    // Tables of change_t: registers, each CSR, the model's tables, the stack and the console.
    table_t states[MOST_STATES];
    size_t state_count;
} history_t;

// Runs the program again to fill it in.
history_t *history_record(const past_run_t *run, window_t window);
void history_free(history_t *history);

static inline passage_t *passage_at(const history_t *history, int64_t number) {
    return table_row(&history->passages, number);
}

static inline const site_t *site_of(const history_t *history, int64_t passage) {
    return table_row(&history->sites, passage_at(history, passage)->site);
}

#endif
