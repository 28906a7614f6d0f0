// The timing engine: a machine's pipeline, caches and SoC, cycle by cycle.
#ifndef TANDEM_TIMING_H
#define TANDEM_TIMING_H

#include "tandem/machine.h"

// The names behind a tandem_cycle_t's numbers. Each list ends with a null; cause 0 is "none".
typedef struct {
    const char *stages[TANDEM_MAX_STAGES + 1];
    const char *stalls[TANDEM_MAX_CAUSES + 1];
    const char *flushes[TANDEM_MAX_CAUSES + 1];
} tandem_pipeline_names_t;

// Null if the configuration's pipeline has no timing model.
const tandem_pipeline_names_t *tandem_pipeline_names(const tandem_config_t *config);

typedef struct tandem_timing tandem_timing_t;

// Takes over a machine, with the pipeline, caches and predictor as after a reset. The machine must
// outlive it. Null if the host is out of memory or the pipeline has no timing model.
tandem_timing_t *tandem_timing_new(tandem_machine_t *machine);
void tandem_timing_free(tandem_timing_t *timing);

// Replaces an engine with a new one that goes on with its counts. Do so only just after a
// retirement or in a wfi, when no access to a device is half done. Null if the host is out of
// memory.
tandem_timing_t *tandem_timing_restart(tandem_timing_t *timing);

// A second engine in the same state, for the same machine. Null if the host is out of memory.
tandem_timing_t *tandem_timing_copy(const tandem_timing_t *timing);

// Runs one cycle and describes it. The first is the first cycle out of reset.
tandem_stop_reason_t tandem_timing_tick(tandem_timing_t *timing, tandem_cycle_t *cycle);

// Runs until the machine stops or has counted `cycle_limit` cycles; a later call carries on.
tandem_stop_reason_t tandem_timing_run(tandem_timing_t *timing, uint64_t cycle_limit);

// In place of a tick: charges a cycle of another core with the same pipeline to its cause, from the
// trace alone. Call it once the machine has followed that cycle. `events` are not counted.
void tandem_timing_follow(tandem_timing_t *timing, const tandem_cycle_t *cycle);

// A `float_result` comes so many cycles after its instruction's retirement.
enum { TANDEM_FLOAT_RESULT_DELAY = 5 };

typedef struct {
    const char *name;
    uint64_t count;
} tandem_count_t;

// Each list ends with a null name.
typedef struct {
    tandem_count_t lost_cycles[2 * TANDEM_MAX_CAUSES + 1]; // by cause; they sum to cycles - instret
    tandem_count_t events[2 * TANDEM_MAX_CAUSES + 1];      // mispredictions, misses and the like
} tandem_timing_stats_t;

void tandem_timing_stats(const tandem_timing_t *timing, tandem_timing_stats_t *stats);

#endif
