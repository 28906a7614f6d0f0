#include "sim/grade/judge.h"

#include "sim/grade/report.h"
#include "sim/grade/sandbox.h"
#include "sim/grade/submissions.h"
#include "sim/program/compile.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STATS_FILE ".stats.json"

enum { QUOTED_BYTES = 160 };

typedef struct {
    const assignment_t *assignment;
    const char *work;
} desk_t;

static json_t *verdict(const char *reason, const char *messages, json_t *cycles) {
    return allocated(json_pack("{s:b s:O? s:o s:o}", "passed", !*reason, "cycles", cycles, "reason",
                               safe_text(reason), "messages", safe_text(*reason ? messages : "")));
}

static json_t *fail_every_test(const assignment_t *assignment, const char *reason) {
    json_t *verdicts = allocated(json_array());
    for (size_t i = 0; i < assignment->test_count; i++)
        json_array_append_new(verdicts, verdict(reason, "", NULL));
    return verdicts;
}

// ---- Running ----

static void show_teachers_files(const desk_t *desk, const words_t *names, words_t *mounts) {
    words_t paths = {0};
    for (size_t i = 0; i < names->count; i++)
        sandbox_show(mounts, words_add(&paths, "%s/%s", desk->assignment->folder, names->items[i]),
                     phrase(SANDBOX_WORK "/%s", names->items[i]).text);
    words_free(&paths);
}

static outcome_t run_at_desk(const desk_t *desk, words_t *arguments, const words_t *drivers,
                             const char *input) {
    const assignment_t *assignment = desk->assignment;
    words_t mounts = {0};
    show_teachers_files(desk, &assignment->headers, &mounts);
    show_teachers_files(desk, drivers, &mounts);
    for (size_t i = 0; i < assignment->files.count; i++) {
        const char *name = assignment->files.items[i];
        if (is_rtl_file(name))
            sandbox_show(&mounts, phrase("%s/%s", desk->work, name).text,
                         phrase(SANDBOX_RTL "/%s/%s", assignment->rtl, name).text);
    }
    outcome_t outcome = sandbox_run(desk->work, &mounts, arguments, input,
                                    (limits_t){assignment->seconds, assignment->output_bytes});
    words_free(&mounts);
    words_free(arguments);
    return outcome;
}

// Adds the handed-in sources, and gives how many there are.
static size_t add_sources(const assignment_t *assignment, words_t *arguments) {
    size_t before = arguments->count;
    for (size_t i = 0; i < assignment->files.count; i++)
        if (is_source(assignment->files.items[i]))
            words_add(arguments, "%s", assignment->files.items[i]);
    return arguments->count - before;
}

// The submission is compiled by itself, so that it cannot include a driver's text.
static outcome_t build_and_run(const desk_t *desk, const test_t *test) {
    const assignment_t *assignment = desk->assignment;
    words_t run = {0}, compile = {0};
    words_add(&run, "run");
    words_add(&run, "--engine=%s", test->lockstep || assignment->rtl ? "lockstep" : "timing");
    words_add_all(&run, &test->options);
    words_add(&run, "--quiet");
    words_add(&run, "--stats=" STATS_FILE);
    words_add(&run, "--max-cycles=%lld", assignment->max_cycles);
    if (test->convention) words_add(&run, "--check-abi");
    words_add_all(&run, &test->drivers);

    words_add(&compile, "cc");
    words_add(&compile, "-g");
    words_add_all(&compile, &test->options);
    if (test->drivers.count && add_sources(assignment, &compile)) {
        words_add(&compile, "-r");
        words_add(&compile, "-nostdlib");
        words_add(&compile, "-o%s", words_add(&run, "submission.o"));
        outcome_t compiled = run_at_desk(desk, &compile, &(words_t){0}, "");
        if (compiled.status) {
            words_free(&run);
            return compiled;
        }
        outcome_free(&compiled);
    } else {
        add_sources(assignment, &run);
        words_free(&compile);
    }
    words_add(&run, "--");
    words_add_all(&run, &test->arguments);
    return run_at_desk(desk, &run, &test->drivers, test->input);
}

// Null if the run wrote none. The file is removed, so that no later test finds it.
static json_t *take_stats(const desk_t *desk) {
    phrase_t path = phrase("%s/" STATS_FILE, desk->work);
    int file = open(path.text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) return NULL;
    json_t *stats = json_loadfd(file, 0, NULL);
    close(file);
    unlink(path.text);
    return stats;
}

// ---- Judging ----

typedef struct {
    const char *text;
    size_t length;
} line_t;

// The next line, without the spaces at its end. Past the last one, lines are empty.
static line_t take_line(const char **rest, const char *end) {
    const char *newline = memchr(*rest, '\n', (size_t)(end - *rest));
    line_t line = {*rest, (size_t)((newline ? newline : end) - *rest)};
    *rest = newline ? newline + 1 : end;
    while (line.length && isspace((unsigned char)line.text[line.length - 1]))
        line.length--;
    return line;
}

static phrase_t quote_line(line_t line) {
    bool cut = line.length > QUOTED_BYTES;
    char text[QUOTED_BYTES + 1] = "";
    for (size_t i = 0; i < line.length && i < QUOTED_BYTES; i++)
        text[i] = (char)(line.text[i] ? line.text[i] : '?');
    return phrase("\"%s\"%s", text, cut ? "..." : "");
}

static phrase_t first_difference(const char *expected, contents_t output) {
    const char *expected_end = expected + strlen(expected);
    const char *actual = output.bytes, *actual_end = actual + output.size;
    for (size_t number = 1; expected < expected_end || actual < actual_end; number++) {
        line_t want = take_line(&expected, expected_end), got = take_line(&actual, actual_end);
        if (want.length != got.length || memcmp(want.text, got.text, want.length) != 0)
            return phrase("line %zu of the output is %s, not %s", number, quote_line(got).text,
                          quote_line(want).text);
    }
    return (phrase_t){0};
}

static const char *stop_phrase(const char *stop) {
    if (!strcmp(stop, "abi_breach")) return "it breaks the calling convention";
    if (!strcmp(stop, "mismatch") || !strcmp(stop, "assertion")) return "the RTL is wrong";
    return strncmp(stop, "trap", strlen("trap")) ? "it does not end" : "it crashes";
}

static phrase_t find_fault(const assignment_t *assignment, const test_t *test,
                           const outcome_t *outcome, json_t *stats) {
    if (outcome->too_much_output)
        return phrase("it prints over %s bytes",
                      with_commas((uint64_t)assignment->output_bytes).text);
    if (outcome->out_of_time) return phrase("it takes over %d s", assignment->seconds);
    const char *stop = json_string_value(json_object_get(stats, "stop_reason"));
    if (!stop) return phrase("it does not build");
    if (strcmp(stop, "exit") != 0) return phrase("%s", stop_phrase(stop));

    phrase_t difference =
        test->output ? first_difference(test->output, outcome->output) : (phrase_t){0};
    if (*difference.text) return difference;
    json_int_t status = json_integer_value(json_object_get(stats, "guest_status"));
    if (status != test->status) return phrase("it exits with %lld, not %d", status, test->status);
    json_int_t cycles = json_integer_value(json_object_get(stats, "cycles"));
    if (test->cycles && cycles > test->cycles)
        return phrase("it takes %s cycles, over the budget of %s",
                      with_commas((uint64_t)cycles).text, with_commas((uint64_t)test->cycles).text);
    return (phrase_t){0};
}

static json_t *judge_test(const desk_t *desk, const test_t *test) {
    outcome_t outcome = build_and_run(desk, test);
    json_t *stats = take_stats(desk);
    char *repeat = strstr(outcome.messages.bytes, "\nTo repeat it");
    if (repeat) *repeat = '\0'; // that command works only in the sandbox
    bool exited = json_is_integer(json_object_get(stats, "guest_status"));
    json_t *result =
        verdict(find_fault(desk->assignment, test, &outcome, stats).text, outcome.messages.bytes,
                exited ? json_object_get(stats, "cycles") : NULL);
    json_decref(stats);
    outcome_free(&outcome);
    return result;
}

json_t *judge_submission(const assignment_t *assignment, const char *submission) {
    desk_t desk = {assignment, scratch_path("")};
    phrase_t fault = gather_submission(assignment, submission, desk.work);
    if (*fault.text) return fail_every_test(assignment, fault.text);
    json_t *verdicts = allocated(json_array());
    for (size_t i = 0; i < assignment->test_count; i++)
        json_array_append_new(verdicts, judge_test(&desk, &assignment->tests[i]));
    return verdicts;
}
