// A run that has ended, repeated on the timing model alone. The model takes nothing from the RTL,
// so it does again what it did in lockstep, and the first run need not be slowed by watching it.
#ifndef SIM_VIEW_REPLAY_H
#define SIM_VIEW_REPLAY_H

#include "sim/os/disk_image.h"
#include "sim/program/program.h"
#include "sim/run/console.h"
#include "tandem/timing.h"

typedef struct {
    const tandem_config_t *config;
    program_t *program;
    const char *input; // a recording of the console's
    tandem_noise_t noise;
    uint64_t skipped_cycles, cycles; // the second includes the first
    const disk_image_t *disk;
} past_run_t;

typedef struct {
    tandem_machine_t *machine;
    tandem_timing_t *timing;
    console_t *console;
    tandem_disk_t disk;
} replay_t;

// `replay` is the first member of the struct that the two callbacks get as their context. Either
// may be null.
void replay_open(replay_t *replay, const past_run_t *run,
                 bool (*retired)(void *, const tandem_retirement_t *, uint64_t cycle),
                 void (*console_write)(void *, uint8_t byte));
void replay_close(replay_t *replay);

// Runs until the machine stops or has counted `cycle_limit` cycles. Ctrl-C exits.
void replay_run(replay_t *replay, uint64_t cycle_limit);

#endif
