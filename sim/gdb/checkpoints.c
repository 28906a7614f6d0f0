#include "sim/gdb/checkpoints.h"

#include "sim/gdb/undo.h"
#include "tandem/debug.h"

#include <stdlib.h>

enum { MOST_CHECKPOINTS = 64, MOST_LOGGED_BYTES = 256 << 20 };
enum { FEWEST_TO_THIN = 6 }; // with fewer, the oldest goes instead

// Some 20 ms of each engine, and as much again for this many chunks of memory to save.
enum { ISA_INTERVAL = 1 << 24, TIMING_INTERVAL = 1 << 20, CHUNKS_AN_INTERVAL = 128 };

typedef struct {
    uint64_t cycle;
    tandem_snapshot_t *machine;
    tandem_timing_t *timing; // null in the isa engine
    console_position_t console;
    bookmark_t bookmark;
    undo_log_t memory; // up to the next checkpoint
} checkpoint_t;

struct checkpoints {
    session_t *session;
    checkpoint_t *list[MOST_CHECKPOINTS + 1]; // the oldest first
    size_t count;
};

static void drop(checkpoints_t *checkpoints, size_t index) {
    checkpoint_t **place = &checkpoints->list[index], *checkpoint = *place;
    undo_free(&checkpoint->memory);
    tandem_timing_free(checkpoint->timing);
    free(checkpoint->machine);
    free(checkpoint);
    for (checkpoints->count--; index < checkpoints->count; index++, place++)
        place[0] = place[1];
}

static size_t logged_bytes(const checkpoints_t *checkpoints) {
    size_t bytes = 0;
    for (size_t i = 0; i < checkpoints->count; i++)
        bytes += checkpoints->list[i]->memory.bytes;
    return bytes;
}

// Drops the one that leaves the smallest gap for its age. The oldest and the newest two stay.
static void thin(checkpoints_t *checkpoints) {
    checkpoint_t **list = checkpoints->list;
    const uint64_t now = list[checkpoints->count - 1]->cycle;
    size_t best = 1;
    double least = 2;
    for (size_t i = 1; i + 2 < checkpoints->count; i++) {
        const uint64_t from = list[i - 1]->cycle;
        const double gap = (double)(list[i + 1]->cycle - from) / (double)(now - from);
        if (gap < least) least = gap, best = i;
    }
    undo_merge(&list[best - 1]->memory, &list[best]->memory);
    drop(checkpoints, best);
}

static const checkpoint_t *newest(const checkpoints_t *checkpoints) {
    return checkpoints->list[checkpoints->count - 1];
}

void checkpoints_take(checkpoints_t *checkpoints, bookmark_t bookmark) {
    const session_t *session = checkpoints->session;
    const uint64_t cycle = tandem_machine_cycles(session->machine);
    if (checkpoints->count && newest(checkpoints)->cycle == cycle) return;
    checkpoint_t *checkpoint = allocated(malloc(sizeof *checkpoint));
    *checkpoint = (checkpoint_t){
        .cycle = cycle,
        .machine = allocated(tandem_machine_save(session->machine)),
        .timing = session->timing ? allocated(tandem_timing_copy(session->timing)) : NULL,
        .console = console_position(session->console),
        .bookmark = bookmark,
    };
    checkpoints->list[checkpoints->count++] = checkpoint;
    undo_record_in(&checkpoint->memory);
    while (checkpoints->count > MOST_CHECKPOINTS ||
           (checkpoints->count > 2 && logged_bytes(checkpoints) > MOST_LOGGED_BYTES)) {
        if (checkpoints->count >= FEWEST_TO_THIN)
            thin(checkpoints);
        else
            drop(checkpoints, 0);
    }
}

checkpoints_t *checkpoints_open(session_t *session) {
    checkpoints_t *checkpoints = allocated(calloc(1, sizeof *checkpoints));
    checkpoints->session = session;
    console_keep_input(session->console);
    undo_open(session->machine);
    checkpoints_take(checkpoints, (bookmark_t){0});
    return checkpoints;
}

void checkpoints_close(checkpoints_t *checkpoints) {
    undo_close();
    while (checkpoints->count)
        drop(checkpoints, checkpoints->count - 1);
    free(checkpoints);
}

bool checkpoints_want_another(const checkpoints_t *checkpoints) {
    const session_t *session = checkpoints->session;
    const checkpoint_t *last = newest(checkpoints);
    const uint64_t interval = session->timing ? TIMING_INTERVAL : ISA_INTERVAL;
    return tandem_machine_cycles(session->machine) - last->cycle >=
           interval + interval / CHUNKS_AN_INTERVAL * last->memory.count;
}

uint64_t checkpoints_start(const checkpoints_t *checkpoints) {
    return checkpoints->list[0]->cycle;
}

uint64_t checkpoints_nearest(const checkpoints_t *checkpoints, uint64_t cycle) {
    size_t index = checkpoints->count - 1;
    while (index && checkpoints->list[index]->cycle > cycle)
        index--;
    return checkpoints->list[index]->cycle;
}

bookmark_t checkpoints_restore(checkpoints_t *checkpoints, uint64_t cycle) {
    session_t *session = checkpoints->session;
    cycle = checkpoints_nearest(checkpoints, cycle);
    checkpoint_t *checkpoint;
    for (;; drop(checkpoints, checkpoints->count - 1)) {
        checkpoint = checkpoints->list[checkpoints->count - 1];
        undo_apply(&checkpoint->memory);
        if (checkpoint->cycle == cycle) break;
    }
    undo_record_in(&checkpoint->memory);
    tandem_machine_restore(session->machine, checkpoint->machine);
    tandem_timing_free(session->timing);
    if (session->timing) session->timing = allocated(tandem_timing_copy(checkpoint->timing));
    console_go_back(session->console, checkpoint->console);
    session->stop.pc = tandem_machine_pc(session->machine);
    session->last_progress = cycle;
    session->ending = ENDING_NONE;
    return checkpoint->bookmark;
}
