#include "sim/batch/batch.h"
#include "sim/commands.h"
#include "sim/grade/judge.h"
#include "sim/grade/report.h"
#include "sim/grade/sandbox.h"
#include "sim/grade/submissions.h"
#include "sim/run/run_options.h"
#include "sim/support/process.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *assignment_folder, *class_folder, *submission, *csv, *gradescope;
    batch_options_t batch;

    const assignment_t *assignment;
    words_t submissions;
    const char *verdicts; // how the names of the jobs' results begin
} grading_t;

enum { SUBMISSION = FIRST_LONG_OPTION, CSV, GRADESCOPE };

static const struct argp_option grade_options[] = {
    {"submission", SUBMISSION, "FOLDER", 0, "grade one student's folder", 0},
    {"csv", CSV, "FILE", 0, "write a row for each submission", 0},
    {"gradescope", GRADESCOPE, "FOLDER", 0,
     "write results.json there; for a class, NAME/results.json", 0},
    {0},
};

static error_t parse_option(int key, char *value, struct argp_state *state) {
    grading_t *grading = state->input;
    switch (key) {
    case ARGP_KEY_INIT: state->child_inputs[0] = &grading->batch; break;
    case ARGP_KEY_ARG:
        if (grading->class_folder)
            refuse("%s is one folder too many; give the folder that holds the submissions", value);
        *(grading->assignment_folder ? &grading->class_folder : &grading->assignment_folder) =
            value;
        break;
    case ARGP_KEY_END:
        if (grading->class_folder && grading->submission)
            refuse("give either a class's folder or --submission, not both");
        if (grading->batch.given && !grading->class_folder)
            refuse("--jobs, --shard and --junit are for a class; give its folder too");
        break;
    case SUBMISSION: grading->submission = value; break;
    case CSV: grading->csv = value; break;
    case GRADESCOPE: grading->gradescope = value; break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static void find_submissions(grading_t *grading) {
    const char *own = grading->submission ? grading->submission : grading->assignment_folder;
    const char *folder = grading->class_folder ? grading->class_folder : own;
    sandbox_refuse_if_visible(grading->assignment_folder);
    sandbox_refuse_if_visible(folder);
    if (grading->class_folder) {
        grading->submissions = list_submissions(grading->assignment, folder);
        return;
    }
    char *real = realpath(own, NULL);
    if (!real) refuse("there is no folder named %s; check the name", own);
    words_add(&grading->submissions, "%s", real);
    free(real);
}

static phrase_t name_of(void *context, size_t index) {
    return printable(basename(((grading_t *)context)->submissions.items[index]));
}

static phrase_t verdicts_path(const grading_t *grading, size_t index) {
    return phrase("%s-%zu", grading->verdicts, index);
}

static int grade_one(void *context, size_t index) {
    const grading_t *grading = context;
    json_t *verdicts = judge_submission(grading->assignment, grading->submissions.items[index]);
    print_feedback(grading->assignment, name_of(context, index).text, verdicts, stdout);
    json_dump_file(verdicts, verdicts_path(grading, index).text, 0);
    int status = passed_all(verdicts) ? EXIT_SUCCESS : EXIT_FAILURE;
    json_decref(verdicts);
    return status;
}

static void save_gradescope(grading_t *grading, size_t index, const json_t *verdicts) {
    words_t paths = {0};
    const char *folder =
        words_add(&paths, "%s/%s", grading->gradescope,
                  grading->class_folder ? basename(grading->submissions.items[index]) : ".");
    mkdir(folder, 0777);
    output_t results = output_open(words_add(&paths, "%s/results.json", folder));
    write_gradescope(grading->assignment, verdicts, results.stream);
    output_close(&results);
    words_free(&paths);
}

// A submission without verdicts is Tandem's failure, so no marks are written for anyone.
static void save_results(grading_t *grading, output_t *csv) {
    json_t *all = allocated(json_array());
    const size_t first = grading->batch.shard - 1, step = grading->batch.shards;
    for (size_t i = first; i < grading->submissions.count; i += step)
        if (json_array_append_new(all, json_load_file(verdicts_path(grading, i).text, 0, NULL)))
            refuse("%s could not be graded, for the reason above; mend that and grade again",
                   name_of(grading, i).text);

    if (grading->csv) write_csv_header(grading->assignment, csv->stream);
    for (size_t i = first; i < grading->submissions.count; i += step) {
        const json_t *verdicts = json_array_get(all, i / step);
        if (grading->csv)
            write_csv_row(grading->assignment, name_of(grading, i).text, verdicts, csv->stream);
        if (grading->gradescope) save_gradescope(grading, i, verdicts);
    }
    if (grading->csv) output_close(csv);
    json_decref(all);
}

static int grade_main(int argc, char **argv) {
    static grading_t grading;
    parse_options(&grade_command, argc, argv, &grading);
    if (!grading.assignment_folder) grading.assignment_folder = ".";
    grading.assignment = assignment_read(grading.assignment_folder);
    find_submissions(&grading);
    sandbox_check(grading.assignment);

    check_outputs(&(run_options_t){0}, grading.csv, grading.batch.junit);
    output_t csv = grading.csv ? output_open(grading.csv) : (output_t){0};
    if (grading.gradescope && mkdir(grading.gradescope, 0777) && access(grading.gradescope, W_OK))
        refuse("cannot write in %s; check that its parent exists", grading.gradescope);

    grading.verdicts = scratch_path("verdicts");
    const batch_t batch = {"tandem grade", grading.submissions.count, name_of, grade_one, &grading};
    int status = grading.class_folder ? batch_run(&batch, &grading.batch) : grade_one(&grading, 0);
    exit_if_signalled();
    save_results(&grading, &csv);
    return status;
}

static const struct argp_child children[] = {
    {.argp = &batch_argp, .header = "A class:"},
    {0},
};

const command_t grade_command = {
    .name = "grade",
    .summary = "check submissions for output, convention and cycles",
    .argp =
        {.options = grade_options,
         .parser = parse_option,
         .args_doc = "[ASSIGNMENT [CLASS]]",
         .doc = "Check submissions for output, calling convention and cycles, in a sandbox.\v"
                "ASSIGNMENT is a folder with a check.json, by default the current one. CLASS has a "
                "folder for each student; without it, the files in ASSIGNMENT itself are graded. "
                "The status is 0 if every test passes, 1 if not, and 125 if grading failed.",
         .children = children},
    .examples = "tandem grade assignment\n"
                "tandem grade assignment class --csv marks.csv\n",
    .run = grade_main,
};
