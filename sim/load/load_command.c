#include "sim/commands.h"
#include "sim/config/options.h"
#include "sim/load/terminal.h"
#include "sim/load/upload.h"
#include "sim/program/compile.h"
#include "sim/run/run_options.h"
#include "sim/support/process.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_BAUD = 1000000, USUAL_TIMEOUT_SECONDS = 2 };

typedef struct {
    config_options_t machine;
    words_t files, arguments, compiler_flags;
    os_options_t os;
    const char *port, *image;
    uint32_t baud, timeout;
    bool flash, erase, detach, quiet;
} options_t;

enum { PORT = FIRST_LONG_OPTION, BAUD, TIMEOUT, DETACH, FLASH, ERASE, IMAGE };

static const struct argp_option option_table[] = {
    {.doc = "Loading:"},
    {"port", PORT, "DEVICE", 0, "the serial port; else $TANDEM_PORT, or that of the only board", 0},
    {"baud", BAUD, "N", 0, "the bitstream's uart_baud (1M)", 0},
    {"timeout", TIMEOUT, "SECONDS", 0, "how long the boot ROM may take to reply (2)", 0},
    {"detach", DETACH, NULL, 0, "exit as soon as the program has started", 0},
    {"quiet", 'q', NULL, 0, "say nothing unless something goes wrong", 0},

    {.doc = "The program that starts at power-on:"},
    {"flash", FLASH, NULL, 0, "store this one in the board's flash, and then run it", 0},
    {"erase", ERASE, NULL, 0, "remove it", 0},
    {"image", IMAGE, "FILE", 0, "use no port, but write what --flash would store on --board", 0},
    {0},
};

static void check(const options_t *options) {
    if (options->flash + options->erase + !!options->image > 1)
        refuse("--flash, --erase and --image exclude each other; give one of them");
    if (!options->files.count && !options->erase)
        refuse("there is no program to load; try `tandem load hello.c`");
    if (options->image && options->port)
        refuse("--image writes a file and uses no port; use --flash to write to the board");
    if (options->image && !options->machine.config.flash_bytes)
        refuse("--image needs to know the board; add --board NAME");
    if (options->image)
        refuse_if_program(&(run_options_t){.files = options->files, .os = options->os},
                          options->image);
    // Before the board is disturbed.
    for (size_t i = 0; i < options->files.count; i++)
        free(read_file(options->files.items[i]).bytes);
}

static error_t parse_option(int key, char *value, struct argp_state *state) {
    options_t *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &options->compiler_flags;
        state->child_inputs[1] = &options->machine;
        state->child_inputs[2] = &options->os;
        options->os = (os_options_t){.machine = &options->machine,
                                     .files = &options->files,
                                     .flags = &options->compiler_flags,
                                     .arguments = &options->arguments};
        options->timeout = USUAL_TIMEOUT_SECONDS;
        break;
    case ARGP_KEY_ARG:
        words_add(state->quoted ? &options->arguments : &options->files, "%s", value);
        break;
    case ARGP_KEY_END: check(options); break;
    case PORT: options->port = value; break;
    case BAUD: options->baud = parse_count("--baud", value, 9600, 12000000); break;
    case TIMEOUT: options->timeout = parse_count("--timeout", value, 1, 3600); break;
    case DETACH: options->detach = true; break;
    case 'q': options->quiet = true; break;
    case FLASH: options->flash = true; break;
    case ERASE: options->erase = true; break;
    case IMAGE: options->image = value; break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static program_t *build(const options_t *options, const boot_system_t *system) {
    tandem_config_t config = config_of(system);
    if (os_is_wanted(&options->os)) return os_build(&options->os, &config, false);
    program_t *program = program_build(&config, &options->files, &options->compiler_flags);
    program_set_arguments(program, &options->arguments);
    if (program_symbol(program, "tohost").found)
        say("%s has a `tohost`, which no board watches; its end will not be seen unless it calls "
            "exit or writes to the finisher",
            program->name);
    return program;
}

static int write_image(const options_t *options) {
    boot_system_t system = system_of(&options->machine.config);
    program_t *program = build(options, &system);
    plan_t plan = plan_load(program, &system);
    const uint32_t room =
        system.flash_bytes > system.flash_start ? system.flash_bytes - system.flash_start : 0;
    const image_t image = image_of(&plan, program->name, room);
    const buffer_t file = image_file(&image);
    output_t output = output_open(options->image);
    fwrite(file.bytes, 1, file.size, output.stream);
    output_close(&output);
    free(file.bytes);
    free(image.records.bytes);
    free(plan.steps);
    program_free(program);
    return 0;
}

static phrase_t describe(const boot_system_t *system) {
    return phrase("%s at %g MHz with %s of RAM", config_of(system).name, system->clock_hz / 1e6,
                  in_bytes(system->ram_bytes).text);
}

// The board says what it is. Options that say otherwise mean that it is the wrong board.
static void check_board(const options_t *options, const link_t *link) {
    const config_options_t *machine = &options->machine;
    const boot_system_t asked = system_of(&machine->config), *actual = &link->hello.system;
    bool differs = (machine->name && (asked.features ^ actual->features) & BOOT_FEATURE_TINY) ||
                   (machine->board && asked.ram_bytes != actual->ram_bytes);
    if (differs)
        refuse("the board on %s is %s, and not %s; choose another --port, or leave out --%s",
               link->port.path, describe(actual).text,
               machine->board ? machine->board : machine->name,
               machine->board ? "board" : "config");
    if (machine->settings.count && !machine->board)
        refuse("the board on %s is %s, which --set and --ram cannot change; leave them out, or "
               "use `make flash SET=...`",
               link->port.path, describe(actual).text);
    if ((options->flash || options->erase) && !actual->flash_bytes)
        refuse("the board on %s has no flash for programs; leave out --%s", link->port.path,
               options->flash ? "flash" : "erase");
}

static link_t connect_to_board(const options_t *options) {
    const char *port = options->port ? options->port : getenv("TANDEM_PORT");
    uint32_t baud = options->baud ? options->baud : options->machine.config.uart_baud;
    link_t link =
        link_open(port && *port ? port : find_port(), baud ? baud : USUAL_BAUD, options->timeout);
    link_restart(&link);
    check_board(options, &link);
    if (!options->quiet) say("%s is %s", link.port.path, describe(&link.hello.system).text);
    return link;
}

static bool report_trap(link_t *link, program_t *program) {
    trap_t trap;
    symbol_t symbol = program_symbol(program, FATAL_TRAP_SYMBOL);
    if (boot_room(&link->hello.system, (uint32_t)symbol.addr) < sizeof trap) return false;
    reply_t reply = link_ask(
        link,
        (boot_header_t){.kind = BOOT_READ, .addr = (uint32_t)symbol.addr, .size = sizeof trap});
    memcpy(&trap, reply.body, sizeof trap);
    if (!trap.cause && !trap.pc) return false;
    say("%s", program_unhandled_trap_text(program, &trap).text);
    return true;
}

static int attend(const options_t *options, terminal_t *terminal, link_t *link,
                  program_t *program) {
    if (program->is_os) terminal_serve_os(terminal, options->quiet);
    bool ended = terminal_run(terminal, link);
    if (terminal->mid_line && outputs_coincide() && !options->quiet) fputc('\n', stderr);
    if (!ended) {
        if (!options->quiet && stop_signal() != SIGPIPE) say("the program goes on running");
        return stop_signal() ? STATUS_SIGNAL + stop_signal() : 0;
    }
    uint32_t outcome = link->hello.outcome, code = outcome >> BOOT_CODE_SHIFT;
    uint32_t status = !(outcome & BOOT_FAILED) ? 0 : code ? code : 1;
    bool trapped = status == STATUS_TRAP && report_trap(link, program);
    if (!trapped && !options->quiet) say("exit status %u", status);
    return process_status(status);
}

static int load(const options_t *options) {
    static link_t link;
    static terminal_t terminal;
    link = connect_to_board(options);
    const boot_system_t system = link.hello.system;
    if (options->erase) {
        upload_to_flash(&link, NULL, NULL, options->quiet);
        if (!options->quiet) say("the flash now holds no program");
        if (!options->files.count) return 0;
    }

    program_t *program = build(options, &system);
    plan_t plan = plan_load(program, &system);
    if (options->flash) upload_to_flash(&link, &plan, program->name, options->quiet);
    if (!options->detach) terminal_prepare(&terminal, program);
    upload_and_start(&link, &plan, options->quiet);
    int status = options->detach ? 0 : attend(options, &terminal, &link, program);
    free(plan.steps);
    program_free(program);
    return status;
}

static int load_main(int argc, char **argv) {
    static options_t options;
    parse_options(&load_command, argc, argv, &options);
    return options.image ? write_image(&options) : load(&options);
}

static const struct argp_child children[] = {
    {.argp = &compiler_argp, .header = COMPILER_OPTIONS_HEADER},
    {.argp = &config_argp, .header = "The board, for --image or to be sure of it:"},
    {.argp = &os_argp, .header = OS_OPTIONS_HEADER},
    {0},
};

const command_t load_command = {
    .name = "load",
    .summary = "send a program to a board, and be its terminal",
    .argp = {.options = option_table,
             .parser = parse_option,
             .args_doc = "PROGRAM... [-- ARGUMENT...]",
             .doc =
                 "Send a program to a board, and then be its terminal. Source is compiled for the "
                 "board that answers.\v"
                 "The exit status is the program's own, or:\n"
                 "  123  the program trapped and had no handler\n"
                 "  125  Tandem could not load it\n"
                 "  130  Ctrl-C, which leaves the program running",
             .children = children},
    .examples = "tandem load hello.c\n"
                "tandem load --port /dev/ttyUSB1 --flash -O2 hello.c\n"
                "tandem load --board icebreaker --image hello.img hello.c\n",
    .run = load_main,
};
