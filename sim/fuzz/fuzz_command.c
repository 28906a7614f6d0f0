#include "sim/batch/batch.h"
#include "sim/commands.h"
#include "sim/fuzz/generator.h"
#include "sim/fuzz/trial.h"
#include "sim/run/verilate.h"
#include "sim/support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// No generated program needs nearly so many cycles, even with the slowest memory.
enum { MOST_CYCLES = 50000000, LEAST_RAM = 128 << 10, LEAST_PAGED_RAM = 8 << 20 };

typedef struct {
    run_options_t run;
    batch_options_t batch;
    uint64_t seed, count;
    bool portable, print, keep_whole;
    const char *folder;
    _Atomic uint64_t *cycles; // of all jobs, in memory that they share
} options_t;

enum { SEED = FIRST_LONG_OPTION, PROGRAMS, PORTABLE, PRINT, NO_SHRINK, OUT, RTL };

static const struct argp_option fuzz_options[] = {
    {.doc = "Programs:"},
    {"seed", SEED, "N", 0, "the first program's seed (1); the others count up from it", 0},
    {"count", PROGRAMS, "N", 0, "how many programs (100), in all shards together", 0},
    {"portable", PORTABLE, NULL, 0, "only what QEMU does alike; each program prints a checksum", 0},
    {"print", PRINT, NULL, 0, "print the first program as assembly, and run nothing", 0},
    {"rtl", RTL, "FOLDER", 0, "simulate your own copy of the rtl folder", 0},
    {.doc = "A program that fails:"},
    {"out", OUT, "FOLDER", 0, "where to save it (the current folder)", 0},
    {"no-shrink", NO_SHRINK, NULL, 0, "save it whole", 0},
    {0},
};

static error_t parse_option(int key, char *value, struct argp_state *state) {
    options_t *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &options->run.machine;
        state->child_inputs[1] = &options->batch;
        break;
    case ARGP_KEY_ARG:
        refuse("tandem fuzz makes its own programs; to run %s, use `tandem run`", value);
    case SEED: options->seed = parse_count("--seed", value, 0, INT64_MAX); break;
    case PROGRAMS: options->count = parse_count("--count", value, 1, UINT32_MAX); break;
    case PORTABLE: options->portable = true; break;
    case PRINT: options->print = true; break;
    case NO_SHRINK: options->keep_whole = true; break;
    case OUT: options->folder = value; break;
    case RTL: options->run.rtl = value; break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

// Different programs get different names, so that campaigns can share a folder.
static phrase_t file_name(const options_t *options, uint64_t seed) {
    const config_options_t *machine = &options->run.machine;
    uint32_t hash = 0;
    for (size_t i = 0; i < machine->settings.count; i++)
        for (const char *c = machine->settings.items[i]; *c; c++)
            hash = hash * 31 + (unsigned char)*c;
    return phrase("fuzz-%s%s%s-%" PRIu64 ".S", machine->config.name,
                  hash ? phrase("-%08" PRIx32, hash).text : "",
                  options->portable ? "-portable" : "", seed);
}

// The options with which `tandem run` repeats a listing that is saved at `path`.
static run_options_t repeat_options(run_options_t run, const listing_t *listing, const char *path) {
    run.noise = listing->noise;
    words_add(&run.files, "%s", path);
    words_add(&run.compiler_flags, "-nostdlib");
    return run;
}

static void print_program(const run_options_t *repeat, listing_t *listing, FILE *out) {
    words_t command = repeat_command(repeat, &(words_t){0});
    char *line = NULL;
    FILE *text = allocated(open_memstream(&line, &(size_t){0}));
    words_print(&command, text);
    fclose(text);
    fprintf(out, "// %.*s\n", (int)strcspn(line, "\r\n"), line);
    listing_print(listing, out);
    words_free(&command);
    free(line);
}

static void save(const run_options_t *repeat, listing_t *listing) {
    output_t file = output_open(repeat->files.items[0]);
    print_program(repeat, listing, file.stream);
    output_close(&file);
}

// The messages of the RTL's assertions would be repeated for each candidate.
static void shrink_silently(const run_options_t *run, listing_t *listing, trial_t failure) {
    const int messages = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    shrink(run, listing, failure);
    dup2(messages, STDERR_FILENO);
    close(messages);
    close(nowhere);
}

// The report comes from a run of the saved file, so it has line numbers and is known to repeat.
static void report_failure(const options_t *options, const run_options_t *run, listing_t *listing,
                           uint64_t seed, trial_t failure) {
    words_t paths = {0};
    const char *name = words_add(&paths, "%s", file_name(options, seed).text);
    const char *path = options->folder ? words_add(&paths, "%s/%s", options->folder, name) : name;
    const size_t whole = listing_instructions(listing);
    if (failure.status == STATUS_MISMATCH && !options->keep_whole)
        shrink_silently(run, listing, failure);

    const run_options_t repeat = repeat_options(*run, listing, path);
    save(&repeat, listing);
    say("seed %" PRIu64 " fails after %s cycles; %zu of its %zu instructions are saved in %s", seed,
        with_commas(failure.cycles).text, listing_instructions(listing), whole, path);
    run_program(&repeat);
    words_free(&paths);
}

static phrase_t name_of(void *context, size_t index) {
    const options_t *options = context;
    return phrase("%s seed %" PRIu64, options->run.machine.config.name, options->seed + index);
}

static int run_seed(void *context, size_t index) {
    const options_t *options = context;
    const uint64_t seed = options->seed + index;
    run_options_t run = options->run;
    run.power_up_seed = 1 + (int)(seed % 9999);
    listing_t listing = generate(&run.machine.config, seed, options->portable);
    const trial_t trial = run_trial(&run, &listing);
    *options->cycles += trial.cycles;
    if (trial.status && !stop_signal()) report_failure(options, &run, &listing, seed, trial);
    listing_free(&listing);
    return trial.status;
}

static int print_first(const options_t *options) {
    listing_t listing = generate(&options->run.machine.config, options->seed, options->portable);
    const run_options_t repeat =
        repeat_options(options->run, &listing, file_name(options, options->seed).text);
    print_program(&repeat, &listing, stdout);
    listing_free(&listing);
    if (fflush(stdout) != 0) refuse("cannot write the program (%s)", strerror(errno));
    return 0;
}

static int run_all(options_t *options) {
    const char *folder = options->folder ? options->folder : ".";
    mkdir(folder, 0777);
    if (faccessat(AT_FDCWD, phrase("%s/.", folder).text, W_OK, 0) != 0)
        refuse("cannot save failures in %s (%s); name another folder with --out", folder,
               strerror(errno));
    if (options->batch.junit) refuse_if_program(&options->run, options->batch.junit);
    find_simulator(&options->run.machine.config, options->run.rtl, false);
    options->cycles = mmap(NULL, sizeof *options->cycles, PROT_READ | PROT_WRITE,
                           MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (options->cycles == MAP_FAILED) allocated(NULL);

    batch_t batch = {"tandem fuzz", options->count, name_of, run_seed, options};
    const int status = batch_run(&batch, &options->batch);
    say("%s cycles were compared", with_commas(*options->cycles).text);
    return status;
}

static int fuzz_main(int argc, char **argv) {
    static options_t options = {
        .run = {.max_cycles = MOST_CYCLES, .wave_until = UINT64_MAX, .power_up_seed = 1},
        .seed = 1,
        .count = 100};
    parse_options(&fuzz_command, argc, argv, &options);
    const uint32_t least = options.run.machine.config.ext_s ? LEAST_PAGED_RAM : LEAST_RAM;
    if (options.run.machine.config.ram_bytes < least)
        refuse("the random programs need %s of RAM; raise --ram", in_bytes(least).text);
    return options.print ? print_first(&options) : run_all(&options);
}

static const struct argp_child children[] = {
    {.argp = &config_argp, .header = "The machine:"},
    {.argp = &batch_argp, .header = "Sharing the work:"},
    {0},
};

const command_t fuzz_command = {
    .name = "fuzz",
    .summary = "run random programs in lockstep, and shrink any that fails",
    .argp =
        {.options = fuzz_options,
         .parser = parse_option,
         .doc =
             "Run random programs in lockstep, under random interrupts and bus delays.\v"
             "A seed and a configuration give the same program everywhere. One that fails is "
             "shrunk, and saved as assembly whose first line is the command that repeats it. The "
             "exit status is 0 if all pass, and 121 if the RTL and the model differ.",
         .children = children},
    .examples = "tandem fuzz --count 20\n"
                "tandem fuzz --config tiny --count 40 --shard 1/4 --junit results.xml\n",
    .run = fuzz_main,
};
