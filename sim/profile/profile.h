// A profile of a whole run: every cycle, charged to an instruction and a cause, and every call.
#ifndef SIM_PROFILE_H
#define SIM_PROFILE_H

#include "sim/program/program.h"
#include "tandem/timing.h"

typedef struct profile profile_t;

// For a machine that is loaded and has not run. Without `timing`, lost cycles have no causes.
profile_t *profile_open(program_t *program, tandem_machine_t *machine,
                        const tandem_timing_t *timing);

// For an engine that has replaced the first, and goes on with its counts.
void profile_set_timing(profile_t *profile, const tandem_timing_t *timing);

// Takes each retirement and trap, after its effects.
void profile_follow(profile_t *profile, const tandem_retirement_t *retired, uint64_t cycle);

// Ends the profile when the run has ended. Only then can it be written.
void profile_finish(profile_t *profile);
void profile_free(profile_t *profile);

// The functions and the source lines that took most cycles, `most_rows` of each.
void profile_write_tables(const profile_t *profile, size_t most_rows, FILE *out);

void profile_write_callgrind(const profile_t *profile, FILE *out);

#endif
