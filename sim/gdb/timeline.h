// A session as one line of cycles, which it can move along both ways. GDB's writes are part of the
// line: going over one again makes it again, and a new one cuts off all that came after it.
#ifndef SIM_GDB_TIMELINE_H
#define SIM_GDB_TIMELINE_H

#include "sim/run/session.h"
#include "tandem/debug.h"

typedef struct timeline timeline_t;

timeline_t *timeline_open(session_t *session);
void timeline_close(timeline_t *timeline);

// Each returns null, or why it cannot be done. Registers are numbered as in registers.h, and the
// address is virtual.
const char *timeline_write_register(timeline_t *timeline, unsigned number, uint64_t value);
const char *timeline_write_memory(timeline_t *timeline, uint64_t addr, const uint8_t *bytes,
                                  size_t size);

// Whether there have been writes since the last cycle, after which the pipeline starts afresh.
bool timeline_will_restart(const timeline_t *timeline);

// Runs towards a cycle, for some milliseconds at most. True if it has paused at one of the
// machine's points, or after making writes again. It sets the session's `ending` at the line's end.
bool timeline_advance(timeline_t *timeline, uint64_t limit, tandem_pause_t *pause);

// Null, or why this session cannot go back. The three that follow need it to.
const char *timeline_why_one_way(const timeline_t *timeline);

uint64_t timeline_start(const timeline_t *timeline);

// A cycle at or before `cycle` that takes no running to reach.
uint64_t timeline_nearest(const timeline_t *timeline, uint64_t cycle);

// Goes back to a cycle, which is then quick to reach again. It clears the machine's points.
void timeline_go_back(timeline_t *timeline, uint64_t cycle);

// Says how the session has ended, unless that has been said. True if it had not.
bool timeline_report(timeline_t *timeline);

// GDB has left. Gives the session its ending, which is the line's if it has one or `runs_on`.
void timeline_finish(timeline_t *timeline, bool runs_on);

#endif
