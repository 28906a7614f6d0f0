// The report of a mismatch. docs/lockstep.md has an example.
#ifndef SIM_REPORT_H
#define SIM_REPORT_H

#include "sim/run/session.h"

void report_mismatch(const session_t *session);

#endif
