#include "sim/fuzz/trial.h"

#include "sim/support/process.h"

#include <stdlib.h>

trial_t run_trial(const run_options_t *options, listing_t *listing) {
    run_options_t noisy = *options;
    noisy.noise = listing->noise;
    program_t *program = listing_link(listing, "the random program");
    session_t *session = session_open(&noisy, program);
    session_run(session);
    trial_t trial = {session_status(session), tandem_machine_cycles(session->machine)};
    session_close(session);
    program_free(program);
    return trial;
}

typedef struct {
    run_options_t lockstep, model;
    listing_t *listing;
    size_t *parts, part_count; // the first item of each part that could still go, and the end
    fate_t *before;
    fate_t fate; // that this sweep tries to give them
} shrinker_t;

// The model alone is far quicker, and rejects most of the candidates that have lost their way.
static bool still_fails(shrinker_t *s) {
    enum { SLACK_CYCLES = 5000 };
    if (stop_signal()) return false;
    trial_t alone = run_trial(&s->model, s->listing);
    if (alone.status) return false;
    trial_t both = run_trial(&s->lockstep, s->listing);
    if (both.status != STATUS_MISMATCH) return false;
    s->model.max_cycles = alone.cycles + alone.cycles / 4 + SLACK_CYCLES;
    s->lockstep.max_cycles = 2 * both.cycles + SLACK_CYCLES;
    return true;
}

static bool can_go(const shrinker_t *s, const item_t *item) {
    if (s->fate == BLANKED) return item_is_instruction(item);
    return item->fate != LEFT_OUT && item->kind != ITEM_LABEL;
}

static bool try_without(shrinker_t *s, size_t first, size_t end) {
    item_t *items = s->listing->items;
    for (size_t i = first; i < end; i++) {
        s->before[i] = items[i].fate;
        if (can_go(s, &items[i])) items[i].fate = s->fate;
    }
    if (still_fails(s)) return true;
    for (size_t i = first; i < end; i++)
        items[i].fate = s->before[i];
    return false;
}

static void find_parts(shrinker_t *s, bool whole_pieces) {
    const item_t *items = s->listing->items;
    s->part_count = 0;
    for (size_t i = 0; i < s->listing->count; i++) {
        bool continues =
            s->part_count && items[s->parts[s->part_count - 1]].piece == items[i].piece;
        if (can_go(s, &items[i]) && !(whole_pieces && continues)) s->parts[s->part_count++] = i;
    }
    s->parts[s->part_count] = s->listing->count;
}

// Tries to do without runs of parts, each round with shorter ones. From the end, since what comes
// after the failure is the likeliest to go. A short run is tried at every place, because an
// instruction can often go only with its neighbours.
static bool sweep(shrinker_t *s, fate_t fate, bool whole_pieces) {
    enum { SHORT_RUN = 4 };
    bool shrunk = false;
    s->fate = fate;
    find_parts(s, whole_pieces);
    for (size_t run = s->part_count / 2; run; run = run > SHORT_RUN ? run / 2 : run - 1) {
        for (size_t end = s->part_count; end >= run;) {
            bool gone = try_without(s, s->parts[end - run], s->parts[end]);
            end -= gone || run > SHORT_RUN ? run : 1;
            shrunk |= gone;
        }
        find_parts(s, whole_pieces);
    }
    return shrunk;
}

static bool try_without_noise(shrinker_t *s, uint32_t *seed) {
    const uint32_t before = *seed;
    *seed = 0;
    if (before && still_fails(s)) return true;
    *seed = before;
    return false;
}

void shrink(const run_options_t *options, listing_t *listing, trial_t failure) {
    shrinker_t s = {.lockstep = *options, .model = *options, .listing = listing};
    s.model.engine = ENGINE_TIMING;
    s.lockstep.max_cycles = failure.cycles + 1;
    s.parts = allocated(calloc(listing->count + 1, sizeof *s.parts));
    s.before = allocated(calloc(listing->count, sizeof *s.before));

    for (bool shrunk = still_fails(&s); shrunk;) {
        shrunk = try_without_noise(&s, &listing->noise.bus);
        shrunk |= try_without_noise(&s, &listing->noise.interrupts);
        shrunk |= sweep(&s, LEFT_OUT, true);
        shrunk |= sweep(&s, LEFT_OUT, false);
        // A failure may depend on where things are.
        shrunk |= sweep(&s, BLANKED, false);
    }
    free(s.before);
    free(s.parts);
}
