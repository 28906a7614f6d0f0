// States of a session that it can go back to. The further back, the wider apart they are kept, so
// that their number and size are bounded, and a short way back is always a short run.
#ifndef SIM_GDB_CHECKPOINTS_H
#define SIM_GDB_CHECKPOINTS_H

#include "sim/run/session.h"

typedef struct checkpoints checkpoints_t;

// What their owner needs to have kept with each.
typedef struct {
    size_t writes_made;
    bool needs_restart;
} bookmark_t;

// Takes the first.
checkpoints_t *checkpoints_open(session_t *session);
void checkpoints_close(checkpoints_t *checkpoints);

void checkpoints_take(checkpoints_t *checkpoints, bookmark_t bookmark);

// Whether the run since the last has taken long enough to pay for another.
bool checkpoints_want_another(const checkpoints_t *checkpoints);

// The cycle of the oldest.
uint64_t checkpoints_start(const checkpoints_t *checkpoints);

// The cycle of the last that is no later than `cycle`, or else of the oldest.
uint64_t checkpoints_nearest(const checkpoints_t *checkpoints, uint64_t cycle);

// Goes back to that one, and drops those after it.
bookmark_t checkpoints_restore(checkpoints_t *checkpoints, uint64_t cycle);

#endif
