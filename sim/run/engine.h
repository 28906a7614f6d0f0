// A session's machine, and the engine that drives it.
#ifndef SIM_ENGINE_H
#define SIM_ENGINE_H

#include "sim/run/session.h"

// Loads the program. The isa engine drives the machine until engine_open.
void engine_open_machine(session_t *session);

// Whether a pipeline can be reset to this address. The pc holds no other but for a fetch that
// faults.
bool engine_can_start_at(const session_t *session, uint64_t pc);

// Hands the machine, as it stands, to the engine that the options name.
void engine_open(session_t *session);

// These start the timing model and the RTL, if the engine has them, afresh from the machine's
// state.
void engine_restart_model(session_t *session);
void engine_restart_rtl(session_t *session);

// Runs towards `limit`, for some milliseconds at most. What it returns overrides the machine's own
// reason to stop.
ending_t engine_run(session_t *session, uint64_t limit);

#endif
