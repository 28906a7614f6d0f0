// The files that a run writes.
#ifndef SIM_OUTPUTS_H
#define SIM_OUTPUTS_H

#include "sim/run/session.h"

#include <jansson.h>

// One line of Spike's --log-commits; none for a trap.
void write_commit_log(const tandem_retirement_t *retirement, const tandem_machine_t *machine,
                      FILE *out);

json_t *stats_object(const session_t *session);
void write_stats(const session_t *session, FILE *out);

typedef struct {
    const uint8_t *bytes;
    uint64_t size;
} signature_t;

// Refuses a program that has none.
signature_t find_signature(const session_t *session);
void write_signature(const session_t *session, FILE *out);

#endif
