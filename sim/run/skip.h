// --skip and --skip-to: the start of a run, made in the isa engine.
#ifndef SIM_SKIP_H
#define SIM_SKIP_H

#include "sim/run/session.h"

// The session may end on the way.
void skip_ahead(session_t *session);

#endif
