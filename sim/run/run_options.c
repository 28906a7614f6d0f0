#include "sim/run/run_options.h"

#include "sim/config/settings.h"
#include "sim/program/compile.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

const char *const engine_names[ENGINES] = {"lockstep", "rtl", "timing", "isa"};

enum { DEFAULT_POWER_UP_SEED = 1 };

enum {
    ENGINE = FIRST_LONG_OPTION,
    MAX_CYCLES,
    SKIP,
    SKIP_TO,
    REPLAY,
    BOOT,
    DISK,
    SAVE_DISK,
    CHECK_ABI,
    CALLS,
    LIBRARY_CALLS,
    PROFILE,
    BUS_NOISE,
    INTERRUPT_NOISE,
    STATS,
    CALLGRIND,
    TRACE,
    SIGNATURE,
    SIGNATURE_WIDTH,
    RECORD,
    WAVE,
    WAVE_CYCLES,
    RTL,
    PERIPHERAL,
    PERIPHERAL_WAVE,
    POWER_UP_SEED,
};

static const struct argp_option run_options[] = {
    {.doc = "Running:"},
    {"engine", ENGINE, "lockstep|rtl|timing|isa", 0,
     "lockstep (the default) checks the RTL against the model on every cycle; rtl and timing run "
     "one of the two; isa is fastest, and counts a cycle an instruction",
     0},
    {"max-cycles", MAX_CYCLES, "N", 0, "stop after N cycles, with status 124", 0},
    {"skip", SKIP, "N", 0, "run the first N instructions in the isa engine", 0},
    {"skip-to", SKIP_TO, "PLACE", 0,
     "likewise, up to a symbol or an address; after --skip if both are given", 0},
    {"replay", REPLAY, "FILE", 0, "take the console's input from a recording", 0},
    {"boot", BOOT, NULL, 0, "start in the boot ROM, and send it the program as to a board", 0},
    {"disk", DISK, "FILE", 0, "a raw image as the virtio disk; the file is left as it is", 0},
    {"save-disk", SAVE_DISK, NULL, 0, "write the guest's changes into it when the run ends", 0},
    {"check-abi", CHECK_ABI, NULL, 0, "stop at a breach of the calling convention, with status 122",
     0},
    {"calls", CALLS, "FILE", OPTION_ARG_OPTIONAL,
     "print each call with its arguments and result, on standard error or in FILE", 0},
    {"library-calls", LIBRARY_CALLS, NULL, 0, "--calls, with those inside the C library too", 0},
    {"profile", PROFILE, "FILE", OPTION_ARG_OPTIONAL,
     "print the functions and lines that took most cycles, and why; FILE gets all of them", 0},
    {"bus-noise", BUS_NOISE, "SEED", 0, "delay bus requests at random", 0},
    {"interrupt-noise", INTERRUPT_NOISE, "SEED", 0, "pulse the interrupt lines at random", 0},
    {"quiet", 'q', NULL, 0, "say nothing about a program that exits by itself", 0},

    {.doc = "Files to write:"},
    {"stats", STATS, "FILE", 0, "cycles, instructions and where each lost cycle went, as JSON", 0},
    {"callgrind", CALLGRIND, "FILE", 0, "the profile with its call graph, for KCachegrind", 0},
    {"trace", TRACE, "FILE", 0, "each instruction, in Spike's commit-log format", 0},
    {"signature", SIGNATURE, "FILE", 0, "memory from begin_signature to end_signature", 0},
    {"signature-granularity", SIGNATURE_WIDTH, "N", 0, "bytes on each of its lines (4)", 0},
    {"record", RECORD, "FILE", 0, "the console's input, for --replay", 0},
    {"wave", WAVE, "FILE", 0, "the RTL's signals, as FST", 0},
    {"wave-cycles", WAVE_CYCLES, "FIRST:LAST", 0, "only those cycles; either may be left out", 0},

    {.doc = "The RTL:"},
    {"rtl", RTL, "FOLDER", 0, "simulate your own copy of the rtl folder", 0},
    {"peripheral", PERIPHERAL, "FILE", 0,
     "put this Verilog's module `peripheral` at 0x20000000, in any engine", 0},
    {"peripheral-wave", PERIPHERAL_WAVE, "FILE", 0, "write its signals, as FST", 0},
    {"power-up-seed", POWER_UP_SEED, "N", 0,
     "seeds the flip-flops that have no reset (1); 0 clears them", 0},
    {0},
};

bool runs_rtl(const run_options_t *options) {
    return options->engine == ENGINE_LOCKSTEP || options->engine == ENGINE_RTL;
}

bool observes(const run_options_t *options) {
    return options->trace || options->calls || options->check_abi || options->profile ||
           options->callgrind;
}

bool skips(const run_options_t *options) {
    return options->skip || options->skip_to;
}

static void refuse_timing_settings(const config_options_t *machine) {
    for (size_t i = 0; i < machine->settings.count; i++) {
        const char *key = setting_key(machine, i);
        // `memory` comes with --board, which suits every engine.
        if (is_timing_key(key) && strcmp(key, "memory") != 0)
            refuse("%s has no effect in the isa engine, which has no pipeline; use --engine timing",
                   key);
    }
}

static void check(const run_options_t *options) {
    if (options->engine == ENGINE_ISA) refuse_timing_settings(&options->machine);
    check_outputs(options, NULL, NULL);
    if (!options->files.count) refuse("there is no program to run; try `tandem run hello.c`");
    if (!runs_rtl(options) && (options->wave || options->rtl))
        refuse("the %s engine runs no RTL; use --engine lockstep or rtl with %s",
               engine_names[options->engine], options->wave ? "--wave" : "--rtl");
    if (options->max_cycles <= options->skip)
        refuse("--max-cycles counts the skipped instructions too; make it more than --skip");
    if (options->peripheral_wave && !options->peripheral)
        refuse("--peripheral-wave has no peripheral to show; add --peripheral FILE");
    if (!options->wave && (options->wave_from || options->wave_until != UINT64_MAX))
        refuse("--wave-cycles has no waveform to shorten; add --wave FILE");
}

static void open_disk(run_options_t *options) {
    if (!options->disk.path && options->disk.is_saved)
        refuse("--save-disk has no disk to save; add --disk FILE");
    if (!options->disk.path) return;
    if (!options->machine.config.ext_s)
        refuse("the disk comes with ext_s, which this core lacks; use --config full");
    disk_image_open(&options->disk);
}

static error_t parse_option(int key, char *value, struct argp_state *state) {
    run_options_t *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &options->compiler_flags;
        state->child_inputs[1] = &options->machine;
        state->child_inputs[2] = &options->os;
        options->os = (os_options_t){.machine = &options->machine,
                                     .files = &options->files,
                                     .flags = &options->compiler_flags,
                                     .arguments = &options->arguments};
        options->max_cycles = options->wave_until = UINT64_MAX;
        options->signature_width = 4;
        options->power_up_seed = DEFAULT_POWER_UP_SEED;
        break;
    case ARGP_KEY_ARG:
        words_add(state->quoted ? &options->arguments : &options->files, "%s", value);
        break;
    case ARGP_KEY_END:
        check(options);
        open_disk(options);
        break;
    case ENGINE: options->engine = parse_choice("--engine", value, engine_names, ENGINES); break;
    case MAX_CYCLES: options->max_cycles = parse_count("--max-cycles", value, 1, UINT64_MAX); break;
    case SKIP: options->skip = parse_count("--skip", value, 0, INT64_MAX); break;
    case SKIP_TO: options->skip_to = value; break;
    case REPLAY: options->replay = value; break;
    case BOOT: options->boot = true; break;
    case DISK:
        if (options->disk.path) refuse("there is only one disk; give --disk once");
        options->disk.path = value;
        break;
    case SAVE_DISK: options->disk.is_saved = true; break;
    case CHECK_ABI: options->check_abi = true; break;
    case CALLS:
        options->calls = true;
        options->calls_file = value;
        break;
    case LIBRARY_CALLS: options->calls = options->library_calls = true; break;
    case PROFILE:
        options->profile = true;
        options->profile_file = value;
        break;
    case CALLGRIND: options->callgrind = value; break;
    case BUS_NOISE: options->noise.bus = parse_count("--bus-noise", value, 0, UINT32_MAX); break;
    case INTERRUPT_NOISE:
        options->noise.interrupts = parse_count("--interrupt-noise", value, 0, UINT32_MAX);
        break;
    case 'q': options->quiet = true; break;
    case STATS: options->stats = value; break;
    case TRACE: options->trace = value; break;
    case SIGNATURE: options->signature = value; break;
    case SIGNATURE_WIDTH:
        options->signature_width = parse_count("--signature-granularity", value, 1, 64);
        break;
    case RECORD: options->record = value; break;
    case WAVE: options->wave = value; break;
    case WAVE_CYCLES:
        parse_cycles("--wave-cycles", value, &options->wave_from, &options->wave_until);
        break;
    case RTL: options->rtl = value; break;
    case PERIPHERAL: options->peripheral = value; break;
    case PERIPHERAL_WAVE: options->peripheral_wave = value; break;
    case POWER_UP_SEED:
        options->power_up_seed = (int)parse_count("--power-up-seed", value, 0, INT_MAX);
        break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static const struct argp_child children[] = {
    {.argp = &compiler_argp, .header = COMPILER_OPTIONS_HEADER},
    {.argp = &config_argp, .header = "The machine:"},
    {.argp = &os_argp, .header = OS_OPTIONS_HEADER},
    {0},
};

const struct argp run_argp = {.options = run_options, .parser = parse_option, .children = children};

words_t repeat_command(const run_options_t *options, const words_t *more) {
    words_t command = {0};
    words_add(&command, "%s", program_invocation_name);
    words_add(&command, "run");
    add_config_options(&command, &options->machine);
    if (options->engine != ENGINE_LOCKSTEP)
        words_add(&command, "--engine=%s", engine_names[options->engine]);
    if (options->boot) words_add(&command, "--boot");
    if (options->disk.path) words_add(&command, "--disk=%s", options->disk.path);
    if (options->skip) words_add(&command, "--skip=%" PRIu64, options->skip);
    if (options->skip_to) words_add(&command, "--skip-to=%s", options->skip_to);
    if (options->check_abi) words_add(&command, "--check-abi");
    if (options->noise.bus) words_add(&command, "--bus-noise=%u", options->noise.bus);
    if (options->noise.interrupts)
        words_add(&command, "--interrupt-noise=%u", options->noise.interrupts);
    if (options->peripheral) words_add(&command, "--peripheral=%s", options->peripheral);
    if (options->rtl) words_add(&command, "--rtl=%s", options->rtl);
    if (options->power_up_seed != DEFAULT_POWER_UP_SEED)
        words_add(&command, "--power-up-seed=%d", options->power_up_seed);
    for (size_t i = 0; i < options->compiler_flags.count; i++)
        words_add(&command, "--cflag=%s", options->compiler_flags.items[i]);
    words_add_all(&command, more);
    add_os_options(&command, &options->os);
    if (!os_is_wanted(&options->os)) words_add_all(&command, &options->files);
    if (options->arguments.count) words_add(&command, "--");
    words_add_all(&command, &options->arguments);
    return command;
}
