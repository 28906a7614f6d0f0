// suite MODE SEEDS CYCLES RUN-OPTION... ELF...: runs so many random programs for so many cycles at
// most, and then the ELF files. It stops at the first that fails, with status 1. The modes are:
//   lockstep     as `tandem run` does
//   retirements  the RTL against the RVFI checker, which knows nothing of timing
//   points       lockstep, as far as a program reaches new functional points; then prints them
//   bench        in place of all that, runs `FILE CYCLES SEED` for each seed
// If $MUTANTS names a list of them, it prints those that fail.
#include "tests/measure/suite.h"

#include "sim/run/verilate.h"

#include "sim/fuzz/generator.h"
#include "sim/support/process.h"

#include <inttypes.h>
#include <stdlib.h>

static uint64_t run_in_lockstep(const run_options_t *options, program_t *program) {
    session_t *session = session_open(options, program);
    session_run(session);
    const bool passed = !session_status(session) || session->ending == ENDING_MAX_CYCLES;
    const uint64_t cycles = session->lockstep->cycle + 1;
    session_close(session);
    return passed ? 0 : cycles;
}

static uint64_t run_bench(const run_options_t *options, program_t *program) {
    (void)program;
    words_t command = {0};
    words_add(&command, "%s", options->files.items[0]);
    words_add(&command, "%" PRIu64, options->max_cycles);
    words_add(&command, "%d", options->power_up_seed);
    const bool passed = run_tool(&command, NULL);
    words_free(&command);
    return passed ? 0 : options->max_cycles;
}

static bool passes(runner_t *run, const run_options_t *options, program_t *program) {
    bool passed = getenv("MUTANTS") ? hunt_mutants(run, options, program) : !run(options, program);
    if (!passed) say("%s fails", program->name);
    program_free(program);
    return passed;
}

static bool seed_passes(runner_t *run, run_options_t options, uint64_t seed) {
    // The checker has no TLB, and only a portable program fences each change to its page tables.
    const bool portable = run == run_with_checker && options.machine.config.ext_s;
    listing_t listing = generate(&options.machine.config, seed, portable);
    options.noise = listing.noise;
    options.power_up_seed = (int)seed;
    const phrase_t name = phrase("seed %d", (int)seed);
    bool passed = passes(run, &options, listing_link(&listing, name.text));
    listing_free(&listing);
    return passed;
}

int main(int argc, char **argv) {
    enum { OWN_ARGUMENTS = 3 };
    static const char *const modes[] = {"lockstep", "retirements", "points", "bench"};
    static runner_t *const runners[] = {run_in_lockstep, run_with_checker, run_with_points,
                                        run_bench};
    static run_options_t options;
    if (argc <= OWN_ARGUMENTS) refuse("usage: suite MODE SEEDS CYCLES RUN-OPTION... ELF...");
    runner_t *run = runners[parse_choice("MODE", argv[1], modes, COUNT(modes))];
    const uint64_t seeds = parse_count("SEEDS", argv[2], 0, INT32_MAX);
    argp_parse(&run_argp, argc - OWN_ARGUMENTS, argv + OWN_ARGUMENTS, ARGP_IN_ORDER, NULL,
               &options);
    // A hunt would take a build that fails for a mutant that is caught.
    if (run != run_bench) find_simulator(&options.machine.config, options.rtl, false);
    if (getenv("MUTANTS")) read_mutants(getenv("MUTANTS"));

    run_options_t brief = options;
    brief.max_cycles = parse_count("CYCLES", argv[3], 1, UINT64_MAX);
    for (uint64_t seed = 1; seed <= seeds; seed++)
        if (!seed_passes(run, brief, seed)) return 1;
    for (size_t i = 0; i < options.files.count && run != run_bench; i++)
        if (!passes(run, &options, program_open(options.files.items[i], options.files.items[i])))
            return 1;
    if (run == run_with_points) print_points(&options.machine.config);
    return 0;
}
