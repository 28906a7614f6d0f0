// The files that `tandem view` writes.
#ifndef SIM_VIEW_OUTPUTS_H
#define SIM_VIEW_OUTPUTS_H

#include "sim/run/session.h"
#include "sim/view/history.h"

// What the page says of the whole run. The session has ended, and is not closed.
json_t *describe_run(const session_t *session);

// By path: the number of the first line and the lines, around those that the history mentions.
json_t *read_sources(const history_t *history);

// Adds to `run`.
void write_page(const history_t *history, json_t *run, FILE *out);

// Version 4 of the Kanata log, which the Konata viewer reads.
void write_konata(const history_t *history, FILE *out);

#endif
