#include "sim/batch/batch.h"
#include "sim/commands.h"
#include "sim/gdb/gdb.h"
#include "sim/run/session.h"
#include "sim/run/verilate.h"

#include <unistd.h>

typedef struct {
    run_options_t run;
    batch_options_t batch;
    bool has_gdb;
    uint16_t gdb_port;
} options_t;

enum { GDB = FIRST_LONG_OPTION };

static const struct argp_option own_options[] = {
    {"gdb", GDB, "PORT", 0, "wait, halted, for GDB on this port of localhost; 0 picks a free one",
     0},
    {0},
};

static error_t parse_option(int key, char *value, struct argp_state *state) {
    options_t *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &options->run;
        state->child_inputs[1] = &options->batch;
        break;
    case GDB:
        options->has_gdb = true;
        options->gdb_port = parse_count("--gdb", value, 0, UINT16_MAX);
        break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static bool names_many_programs(const run_options_t *options) {
    if (options->files.count < 2) return false;
    for (size_t i = 1; i < options->files.count; i++)
        if (access(options->files.items[i], F_OK) != 0)
            refuse("there is no file named %s; check the name, or put it after `--` if it is an "
                   "argument for the program",
                   options->files.items[i]);
    for (size_t i = 0; i < options->files.count; i++)
        if (!is_whole_program(&options->machine.config, options->files.items[i],
                              &options->compiler_flags))
            return false;
    return true;
}

static phrase_t name_of(void *context, size_t index) {
    return phrase("%s", ((const run_options_t *)context)->files.items[index]);
}

static int run_one(void *context, size_t index) {
    run_options_t options = *(const run_options_t *)context;
    options.files = (words_t){.items = &options.files.items[index], .count = 1};
    return run_program(&options);
}

static int run_many(options_t *options) {
    run_options_t *run = &options->run;
    if (options->has_gdb)
        refuse("GDB debugs one program; name one, without --jobs, --shard or --junit");
    if (run->files.count > 1 && writes_files(run))
        refuse("each program would write the same file; run them one at a time, or use --junit");
    if (options->batch.junit) refuse_if_program(run, options->batch.junit);
    if (runs_rtl(run)) find_simulator(&run->machine.config, run->rtl, run->wave);
    batch_t batch = {"tandem run", run->files.count, name_of, run_one, run};
    return batch_run(&batch, &options->batch);
}

static int run_main(int argc, char **argv) {
    static options_t options;
    parse_options(&run_command, argc, argv, &options);
    if (options.batch.given || names_many_programs(&options.run)) return run_many(&options);
    return options.has_gdb ? run_under_gdb(&options.run, options.gdb_port)
                           : run_program(&options.run);
}

static const struct argp_child children[] = {
    {.argp = &run_argp},
    {.argp = &batch_argp, .header = "Many programs, one in each file:"},
    {0},
};

const command_t run_command = {
    .name = "run",
    .summary = "run a program on the RTL, the model, or both in lockstep",
    .argp = {.options = own_options,
             .parser = parse_option,
             .args_doc = "PROGRAM... [-- ARGUMENT...]",
             .doc = "Run a program: an ELF file, or C and assembly source and objects to link.\v"
                    "Standard input and output are the program's console. The exit status is the "
                    "program's own, or:\n"
                    "  121  the RTL and the model differ\n"
                    "  122  --check-abi found a breach of the calling convention\n"
                    "  123  the program trapped and had no working handler\n"
                    "  124  a limit was reached, or nothing can ever end the program\n"
                    "  125  Tandem could not run it\n"
                    "  130  Ctrl-C",
             .children = children},
    .examples = "tandem run hello.c\n"
                "tandem run --engine timing --profile -O2 hello.c -- one two\n"
                "tandem run --config tiny --check-abi --stats stats.json hello.c\n"
                "tandem run --gdb 3333 hello.c\n",
    .run = run_main,
};
