// Which cycles of a run are shown.
#ifndef SIM_VIEW_WINDOW_H
#define SIM_VIEW_WINDOW_H

#include "sim/view/replay.h"

enum { USUAL_WINDOW_CYCLES = 100000, MOST_WINDOW_CYCLES = 500000 };

// What the user has asked for, if anything.
typedef struct {
    bool by_cycles;
    uint64_t first, end;
    const char *function;
    uint64_t call; // of the function; the first is 1
} choice_t;

typedef struct {
    uint64_t first, end; // `end` is not in it
    uint64_t opening;    // the cycle that the page shows first
} window_t;

// Unless the user has chosen, it is around `main`, or before the end of a run that `has_diverged`.
// Refuses a choice that the run did not reach.
window_t choose_window(const past_run_t *run, const choice_t *choice, bool has_diverged);

// A sentence on what the window leaves out; empty if nothing.
phrase_t left_out_text(const window_t *window, uint64_t run_cycles);

#endif
