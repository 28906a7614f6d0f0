// The options that describe one run, for every subcommand that runs a program.
#ifndef SIM_RUN_OPTIONS_H
#define SIM_RUN_OPTIONS_H

#include "sim/config/options.h"
#include "sim/os/disk_image.h"
#include "sim/os/os.h"
#include "tandem/machine.h"

typedef enum { ENGINE_LOCKSTEP, ENGINE_RTL, ENGINE_TIMING, ENGINE_ISA, ENGINES } engine_t;

extern const char *const engine_names[ENGINES];

typedef struct {
    config_options_t machine;
    engine_t engine;
    uint64_t max_cycles;
    uint64_t skip;       // instructions
    const char *skip_to; // a symbol or an address; null if not wanted
    tandem_noise_t noise;
    bool quiet, boot;
    bool check_abi, calls, library_calls, profile;

    words_t files, compiler_flags;
    words_t arguments; // for the guest
    os_options_t os;
    disk_image_t disk;

    // Paths; null if not wanted.
    const char *stats, *trace, *signature, *wave, *record, *replay, *calls_file;
    const char *profile_file, *callgrind;
    unsigned signature_width;
    uint64_t wave_from, wave_until;

    const char *rtl; // a folder to use in place of Tandem's own
    const char *peripheral, *peripheral_wave;
    int power_up_seed;
} run_options_t;

// The input is a run_options_t that starts as {0}. It takes the arguments after `--` too.
extern const struct argp run_argp;

bool runs_rtl(const run_options_t *options);
bool observes(const run_options_t *options); // each retirement
bool skips(const run_options_t *options);
bool writes_files(const run_options_t *options);

// An option that lacks its FILE takes the next word, and must not cost the user a program.
void refuse_if_program(const run_options_t *options, const char *output);

// Refuses outputs that clash. `first` and `second` are a command's own, and may be null.
void check_outputs(const run_options_t *options, const char *first, const char *second);

// The `tandem run` command that does the same again, without the files that this run writes.
// `more` are further options.
words_t repeat_command(const run_options_t *options, const words_t *more);

#endif
