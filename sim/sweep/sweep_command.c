#include "sim/batch/batch.h"
#include "sim/commands.h"
#include "sim/config/settings.h"
#include "sim/run/session.h"
#include "sim/support/process.h"
#include "sim/sweep/results.h"

#include <string.h>

typedef struct {
    run_options_t run;
    batch_options_t batch;
    grid_t grid;
    const char *csv, *plot, *column;

    program_t *program; // null if each point needs its own
    const char *stats;  // how the names of the points' results begin
} sweep_t;

enum { SET = FIRST_LONG_OPTION, CONFIG, PLOT, COLUMN };

// The first two stand in for run's options of the same names.
static const struct argp_option sweep_options[] = {
    {"set", SET, "KEY=A,B,...", 0, "try each of these values of a parameter", 0},
    {"config", CONFIG, CONFIG_NAMES ",...", 0, "try each of these configurations", 0},
    {"output", 'o', "FILE.csv", 0, "where the results go, in place of standard output", 0},
    {"plot", PLOT, "FILE.svg", 0, "plot them, with the first list along the bottom", 0},
    {"plot-column", COLUMN, "NAME", 0, "the column to plot (cycles)", 0},
    {0},
};

static void check(const sweep_t *sweep) {
    const run_options_t *run = &sweep->run;
    check_outputs(run, sweep->csv, sweep->plot);
    if (sweep->batch.junit) refuse_if_program(run, sweep->batch.junit);
    if (writes_files(run))
        refuse("each run would write the same file; use -o for the results, or `tandem run`");
    if (run->engine == ENGINE_ISA)
        refuse("the isa engine has no timing to compare; use --engine timing or lockstep");
    if (grid_size(&sweep->grid) == 1)
        refuse("there is nothing to vary; list some values, as in --set predictor=none,gshare");
    for (size_t axis = 0; run->machine.board && axis < sweep->grid.axis_count; axis++)
        if (!strcmp(sweep->grid.axes[axis].key, "config"))
            refuse("--board takes one --config; leave out the board, or sweep each by itself");
    grid_check(&sweep->grid, &run->machine);
    if (sweep->column && !sweep->plot) refuse("--plot-column has no plot; add --plot FILE.svg");
    if (sweep->plot && series_count(&sweep->grid) > MOST_SERIES)
        refuse("the plot would have %zu series, and can show %d; put the longest list first, or "
               "leave out --plot",
               series_count(&sweep->grid), MOST_SERIES);
}

static error_t parse_option(int key, char *value, struct argp_state *state) {
    sweep_t *sweep = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &sweep->run;
        state->child_inputs[1] = &sweep->batch;
        sweep->run.engine = ENGINE_TIMING;
        break;
    case ARGP_KEY_END: check(sweep); break;
    case SET: grid_add_setting(&sweep->grid, value); break;
    case CONFIG:
        if (strchr(value, ','))
            grid_add_configs(&sweep->grid, value);
        else
            sweep->run.machine.name = value;
        break;
    case 'o': sweep->csv = value; break;
    case PLOT: sweep->plot = value; break;
    case COLUMN: sweep->column = value; break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static phrase_t stats_path(const sweep_t *sweep, size_t point) {
    return phrase("%s-%zu", sweep->stats, point);
}

static phrase_t name_point(void *context, size_t point) {
    return grid_name(&((const sweep_t *)context)->grid, point, 0);
}

static int run_point(void *context, size_t point) {
    const sweep_t *sweep = context;
    const phrase_t stats = stats_path(sweep, point);
    run_options_t options = sweep->run;
    options.machine = grid_machine(&sweep->grid, &sweep->run.machine, point);
    options.stats = stats.text;
    if (!freopen("/dev/null", "w", stdout)) return STATUS_REFUSED;
    return run_built(&options, sweep->program ? sweep->program : build_program(&options));
}

// Null if the points differ in more than their timing.
static program_t *build_common_program(const sweep_t *sweep) {
    const grid_t *grid = &sweep->grid;
    for (const axis_t *axis = grid->axes; axis < grid->axes + grid->axis_count; axis++)
        if (axis->values.count > 1 && !is_timing_key(axis->key)) return NULL;
    run_options_t options = sweep->run;
    options.machine = grid_machine(grid, &sweep->run.machine, 0);
    words_free(&options.machine.settings);
    return build_program(&options);
}

// `columns` gains those of each row.
static json_t *read_results(const sweep_t *sweep, json_t *columns) {
    json_t *results = allocated(json_array());
    for (size_t point = 0; point < grid_size(&sweep->grid); point++) {
        config_options_t machine = grid_machine(&sweep->grid, &sweep->run.machine, point);
        json_t *row = read_row(&sweep->grid, &machine.config, stats_path(sweep, point).text);
        json_object_update_missing(columns, row);
        json_array_append_new(results, row);
        words_free(&machine.settings);
    }
    return results;
}

static int sweep_grid(sweep_t *sweep) {
    output_t csv = sweep->csv ? output_open(sweep->csv) : (output_t){.stream = stdout};
    output_t plot = sweep->plot ? output_open(sweep->plot) : (output_t){0};
    sweep->program = build_common_program(sweep);
    sweep->stats = scratch_path("stats");
    const batch_t batch = {"tandem sweep", grid_size(&sweep->grid), name_point, run_point, sweep};
    const int status = batch_run(&batch, &sweep->batch);
    exit_if_signalled();

    json_t *columns = allocated(json_object()), *results = read_results(sweep, columns);
    if (!json_object_size(columns)) refuse("no run has a result; the reasons are above");
    const char *column = sweep->column ? sweep->column : "cycles";
    if (sweep->plot && !json_is_number(json_object_get(columns, column)))
        refuse("--plot-column cannot be '%s'; use one of the CSV's columns from cycles on", column);
    write_csv(columns, results, csv.stream);
    if (sweep->csv) output_close(&csv);
    if (sweep->plot) {
        write_plot(&sweep->grid, results, basename(sweep->run.files.items[0]), column, plot.stream);
        output_close(&plot);
    }
    json_decref(results);
    json_decref(columns);
    return status;
}

static int sweep_main(int argc, char **argv) {
    static sweep_t sweep;
    parse_options(&sweep_command, argc, argv, &sweep);
    return sweep_grid(&sweep);
}

static const struct argp_child children[] = {
    {.argp = &run_argp},
    {.argp = &batch_argp, .header = "The runs:"},
    {0},
};

const command_t sweep_command = {
    .name = "sweep",
    .summary = "run a program with every combination of some settings",
    .argp = {.options = sweep_options,
             .parser = parse_option,
             .args_doc = "--set KEY=A,B,... PROGRAM... [-- ARGUMENT...]",
             .doc =
                 "Run a program with every combination of some settings, and write the results as "
                 "CSV. The engine is timing unless you choose "
                 "another.",
             .children = children},
    .examples = "tandem sweep --set predictor=none,static,gshare hello.c\n"
                "tandem sweep --set dcache_bytes=1K,4K,16K --set cache_ways=1,2 \\\n"
                "    -O2 hello.c -o caches.csv --plot caches.svg\n",
    .run = sweep_main,
    .refused_heading = "Files to write:",
};
