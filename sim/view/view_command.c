#include "sim/commands.h"
#include "sim/support/process.h"
#include "sim/view/outputs.h"

#include <string.h>

typedef struct {
    run_options_t run;
    choice_t choice;
    const char *page, *konata;
} options_t;

enum { CYCLES = FIRST_LONG_OPTION, FUNCTION, CALL, KONATA };

static const struct argp_option view_options[] = {
    {"output", 'o', "PAGE.html", 0, "the page to write", 0},
    {"konata", KONATA, "FILE", 0, "write a log for the Konata viewer, with or without a page", 0},
    {"function", FUNCTION, "NAME", 0, "show one call of this function", 0},
    {"call", CALL, "N", 0, "which of its calls (1)", 0},
    {"cycles", CYCLES, "FIRST:LAST", 0, "show these cycles; either may be left out", 0},
    {0},
};

static void check(options_t *options) {
    const run_options_t *run = &options->run;
    choice_t *choice = &options->choice;
    if (!options->page && !options->konata)
        refuse("there is nowhere to write the view; add -o page.html");
    check_outputs(run, options->page, options->konata);
    if (run->engine != ENGINE_LOCKSTEP && run->engine != ENGINE_TIMING)
        refuse(
            "the %s engine has no model of the pipeline to show; use --engine lockstep or timing",
            engine_names[run->engine]);
    if (run->boot)
        refuse("a view starts at the program, and not in the boot ROM; leave out --boot");
    if (run->peripheral)
        refuse(
            "a view repeats parts of the run, which a peripheral cannot; leave out --peripheral");
    if (choice->function && choice->by_cycles)
        refuse("--function and --cycles both choose what to show; give only one");
    if (choice->call && !choice->function) refuse("--call needs a function; add --function NAME");
    if (choice->by_cycles && choice->end != UINT64_MAX &&
        choice->end - choice->first > MOST_WINDOW_CYCLES)
        refuse("a view holds %s cycles at most; choose fewer with --cycles",
               with_commas(MOST_WINDOW_CYCLES).text);
    if (!choice->call) choice->call = 1;
}

static error_t parse_option(int key, char *value, struct argp_state *state) {
    options_t *options = state->input;
    choice_t *choice = &options->choice;
    switch (key) {
    case ARGP_KEY_INIT: state->child_inputs[0] = &options->run; break;
    case ARGP_KEY_END: check(options); break;
    case 'o': options->page = value; break;
    case KONATA: options->konata = value; break;
    case FUNCTION: choice->function = value; break;
    case CALL: choice->call = parse_count("--call", value, 1, UINT64_MAX); break;
    case CYCLES:
        choice->by_cycles = true;
        parse_cycles("--cycles", value, &choice->first, &choice->end);
        break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static int view(options_t *options, program_t *program) {
    output_t page = options->page ? output_open(options->page) : (output_t){0};
    output_t konata = options->konata ? output_open(options->konata) : (output_t){0};

    session_t *session = session_open(&options->run, program);
    console_keep_input(session->console);
    session_run(session);
    session_report(session);
    const int status = session_status(session);
    if (!session->timing) refuse("there is no pipeline to show; skip less far");
    const bool has_diverged =
        session->ending == ENDING_MISMATCH || session->ending == ENDING_ASSERTION;
    const past_run_t run = {&options->run.machine.config,
                            program,
                            scratch_path("input"),
                            options->run.noise,
                            session->skipped_cycles,
                            tandem_machine_cycles(session->machine),
                            &options->run.disk};
    console_save_input(session->console, run.input);
    json_t *description = describe_run(session);
    session_close(session);
    // A run that Ctrl-C has ended is shown as far as it got; a second one stops that too.
    forget_interrupt();

    const window_t window = choose_window(&run, &options->choice, has_diverged);
    history_t *history = history_record(&run, window);
    if (options->page) {
        write_page(history, description, page.stream);
        output_close(&page);
    }
    if (options->konata) {
        write_konata(history, konata.stream);
        output_close(&konata);
    }
    const phrase_t left_out = left_out_text(&window, run.cycles);
    if (!options->run.quiet)
        say("%s %s", options->page ? options->page : options->konata,
            *left_out.text ? left_out.text : "shows the whole run");
    history_free(history);
    json_decref(description);
    return status;
}

static int view_main(int argc, char **argv) {
    static options_t options;
    parse_options(&view_command, argc, argv, &options);
    if (options.run.disk.is_saved)
        refuse("the view repeats the run on the disk as it was; leave out --save-disk");
    program_t *program = build_program(&options.run);
    const char *function = options.choice.function;
    if (function && !program_symbol(program, function).found)
        refuse("%s has no function named %s; check the name, or compile with -fno-inline if it has "
               "been inlined",
               program->name, function);
    const int status = view(&options, program);
    program_free(program);
    return status;
}

static const struct argp_child children[] = {{.argp = &run_argp}, {0}};

const command_t view_command = {
    .name = "view",
    .summary = "draw a run's pipeline, cycle by cycle, in one HTML page",
    .argp = {.options = view_options,
             .parser = parse_option,
             .args_doc = "PROGRAM... -o PAGE.html [-- ARGUMENT...]",
             .doc =
                 "Run a program, and draw its pipeline cycle by cycle in one HTML page.\v"
                 "The page holds 100,000 cycles from main on, unless you choose others. After a "
                 "mismatch it holds those that lead up to it. The exit status is that of `tandem "
                 "run`.",
             .children = children},
    .examples = "tandem view hello.c -o hello.html\n"
                "tandem view --config tiny --function main hello.c -o main.html\n",
    .run = view_main,
};
