#include "sim/view/window.h"

#include "sim/abi/call_stack.h"

#include <inttypes.h>
#include <stdlib.h>

// Enough to see a function's first instruction fetched, and its return leave the pipeline.
enum { CYCLES_BEFORE = 40, CYCLES_AFTER = 8, CYCLES_BEFORE_DIVERGENCE = 5000 };

typedef struct {
    replay_t replay;
    call_stack_t stack;
    uint64_t addr, wanted_call;
    uint64_t calls;
    bool is_entering;     // a call, and not a loop, leads to the next instruction
    const frame_t *frame; // of the wanted call, while it lasts
    uint64_t entered, left;
} search_t;

static uint64_t at_most(uint64_t value, uint64_t limit) {
    return value < limit ? value : limit;
}

static void follow_frames(void *context, frame_event_t event, frame_t *frame) {
    search_t *search = context;
    search->is_entering = event == FRAME_ENTERED || event == FRAME_TAIL_CALLED;
    if (event >= FRAME_RETURNED && frame == search->frame) search->frame = NULL;
}

static bool follow(void *context, const tandem_retirement_t *retired, uint64_t cycle) {
    search_t *search = context;
    const bool is_call = retired->pc == search->addr && (search->is_entering || !search->calls);
    search->is_entering = false;
    if (is_call && ++search->calls == search->wanted_call) {
        search->frame = search->stack.top;
        search->entered = cycle;
    }
    const instruction_t insn = call_stack_classify(&search->stack, retired);
    call_stack_follow(&search->stack, retired, &insn);
    if (search->calls < search->wanted_call) return true;
    search->left = cycle;
    return search->frame && cycle - search->entered < USUAL_WINDOW_CYCLES;
}

typedef struct {
    uint64_t calls; // that it has seen; the rest holds only if the wanted one is among them
    uint64_t entered, left;
} call_t;

static call_t find_call(const past_run_t *run, uint64_t addr, uint64_t wanted_call) {
    search_t *search = allocated(calloc(1, sizeof *search));
    search->addr = addr;
    search->wanted_call = wanted_call;
    replay_open(&search->replay, run, follow, NULL);
    call_stack_open(&search->stack, run->program, search->replay.machine, follow_frames, search, 0);
    replay_run(&search->replay, run->cycles);
    const call_t call = {search->calls, search->entered, search->left};
    call_stack_close(&search->stack);
    replay_close(&search->replay);
    free(search);
    return call;
}

static window_t opening_at(uint64_t cycle, uint64_t end) {
    const uint64_t first = cycle - at_most(CYCLES_BEFORE, cycle);
    return (window_t){first, at_most(end, first + USUAL_WINDOW_CYCLES), cycle};
}

static window_t around_function(const past_run_t *run, const choice_t *choice) {
    const uint64_t addr = program_symbol(run->program, choice->function).addr;
    const call_t call = find_call(run, addr, choice->call);
    if (!call.calls)
        refuse("%s never ran; choose another --function, or compile with -fno-inline if it has "
               "been inlined",
               choice->function);
    if (call.calls < choice->call)
        refuse("%s has no call %" PRIu64 "; use --call %" PRIu64 " or less", choice->function,
               choice->call, call.calls);
    return opening_at(call.entered, at_most(call.left + CYCLES_AFTER, run->cycles));
}

static window_t around_main(const past_run_t *run) {
    const symbol_t main = program_symbol(run->program, "main");
    const symbol_t start = main.found ? main : program_symbol(run->program, "_start");
    if (run->skipped_cycles) return opening_at(run->skipped_cycles, run->cycles);
    const uint64_t opening = start.found ? find_call(run, start.addr, 1).entered : 0;
    return run->cycles <= USUAL_WINDOW_CYCLES ? (window_t){0, run->cycles, opening}
                                              : opening_at(opening, run->cycles);
}

static window_t wanted_window(const past_run_t *run, const choice_t *choice, bool has_diverged) {
    const uint64_t last = run->cycles - 1;
    if (choice->function) return around_function(run, choice);
    if (choice->by_cycles) {
        if (choice->first > last)
            refuse("the run ended in cycle %" PRIu64 "; choose --cycles before that", last);
        if (choice->first < run->skipped_cycles)
            refuse("the skip ended in cycle %" PRIu64 "; choose --cycles from there on",
                   run->skipped_cycles);
        const uint64_t end =
            choice->end == UINT64_MAX ? choice->first + USUAL_WINDOW_CYCLES : choice->end;
        return (window_t){choice->first, at_most(end, run->cycles), choice->first};
    }
    if (has_diverged)
        return (window_t){last - at_most(CYCLES_BEFORE_DIVERGENCE, last), run->cycles, last};
    return around_main(run);
}

window_t choose_window(const past_run_t *run, const choice_t *choice, bool has_diverged) {
    window_t window = wanted_window(run, choice, has_diverged);
    if (window.first < run->skipped_cycles) window.first = run->skipped_cycles;
    return window;
}

phrase_t left_out_text(const window_t *window, uint64_t run_cycles) {
    const uint64_t before = window->first, after = run_cycles - window->end;
    if (!before && !after) return (phrase_t){""};
    const phrase_t earlier = phrase("the %s before", with_commas(before).text);
    const phrase_t later = phrase("the %s after", with_commas(after).text);
    return phrase("shows cycles %s to %s, and leaves out %s%s%s; --cycles or --function chooses "
                  "others",
                  with_commas(window->first).text, with_commas(window->end - 1).text,
                  before ? earlier.text : "", before && after ? " and " : "",
                  after ? later.text : "");
}
