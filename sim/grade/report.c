#include "sim/grade/report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

json_t *safe_text(const char *text) {
    char *copy = allocated(strdup(text));
    for (char *c = copy; *c; c++)
        if (iscntrl((unsigned char)*c) && *c != '\n' && *c != '\t') *c = *c == '\r' ? ' ' : '?';
    json_t *string = json_string(copy);
    for (char *c = copy; !string && *c; c++)
        if (!isascii(*c)) *c = '?';
    if (!string) string = json_string(copy);
    free(copy);
    return allocated(string);
}

typedef struct {
    int passed;
    json_t *cycles;
    const char *reason, *messages;
} verdict_t;

static verdict_t verdict_at(const json_t *verdicts, size_t index) {
    verdict_t verdict = {.reason = "", .messages = ""};
    json_unpack(json_array_get(verdicts, index), "{s:b s:o s:s s:s}", "passed", &verdict.passed,
                "cycles", &verdict.cycles, "reason", &verdict.reason, "messages",
                &verdict.messages);
    return verdict;
}

bool passed_all(const json_t *verdicts) {
    for (size_t i = 0; i < json_array_size(verdicts); i++)
        if (!verdict_at(verdicts, i).passed) return false;
    return true;
}

static double points_for(const assignment_t *assignment, const json_t *verdicts, size_t index) {
    return verdict_at(verdicts, index).passed ? assignment->tests[index].points : 0;
}

static double score_of(const assignment_t *assignment, const json_t *verdicts) {
    double score = 0;
    for (size_t i = 0; i < assignment->test_count; i++)
        score += points_for(assignment, verdicts, i);
    return score;
}

static phrase_t remark(const test_t *test, verdict_t verdict) {
    if (!verdict.passed || !test->cycles) return phrase("%s", verdict.reason);
    return phrase("%s cycles, within the budget of %s",
                  with_commas((uint64_t)json_integer_value(verdict.cycles)).text,
                  with_commas((uint64_t)test->cycles).text);
}

static void print_indented(const char *text, FILE *out) {
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        fprintf(out, "%*s%.*s\n", length ? 8 : 0, "", (int)length, text);
    }
}

void print_feedback(const assignment_t *assignment, const char *name, const json_t *verdicts,
                    FILE *out) {
    fprintf(out, "%s: %g of %g\n", printable(name).text, score_of(assignment, verdicts),
            assignment->points);
    bool explained = false; // the first failure is often the cause of the rest
    for (size_t i = 0; i < assignment->test_count; i++) {
        verdict_t verdict = verdict_at(verdicts, i);
        phrase_t text = remark(&assignment->tests[i], verdict);
        fprintf(out, "  %s  %s%s%s\n", verdict.passed ? "pass" : "FAIL", assignment->tests[i].name,
                *text.text ? ": " : "", text.text);
        if (!explained) print_indented(verdict.messages, out);
        explained |= *verdict.messages != 0;
    }
}

// A spreadsheet would run a cell that starts like a formula, even in quotes.
static void write_cell(const char *text, FILE *out) {
    json_t *safe = safe_text(text);
    text = json_string_value(safe);
    char first = text[strspn(text, " \t\n")];
    fputs(first && strchr("=+-@", first) ? "\"'" : "\"", out);
    for (; *text; text++) {
        if (*text == '"') fputc('"', out);
        fputc(*text, out);
    }
    fputc('"', out);
    json_decref(safe);
}

void write_csv_header(const assignment_t *assignment, FILE *out) {
    fputs("submission,score,max_score", out);
    for (size_t i = 0; i < assignment->test_count; i++) {
        static const char *const endings[] = {"", ": cycles", ": reason"};
        for (size_t column = 0; column < COUNT(endings); column++) {
            fputc(',', out);
            write_cell(phrase("%s%s", assignment->tests[i].name, endings[column]).text, out);
        }
    }
    fputc('\n', out);
}

void write_csv_row(const assignment_t *assignment, const char *name, const json_t *verdicts,
                   FILE *out) {
    write_cell(name, out);
    fprintf(out, ",%g,%g", score_of(assignment, verdicts), assignment->points);
    for (size_t i = 0; i < assignment->test_count; i++) {
        verdict_t verdict = verdict_at(verdicts, i);
        fprintf(out, ",%g,", points_for(assignment, verdicts, i));
        if (json_is_integer(verdict.cycles))
            fprintf(out, "%lld", json_integer_value(verdict.cycles));
        fputc(',', out);
        write_cell(verdict.reason, out);
    }
    fputc('\n', out);
}

void write_gradescope(const assignment_t *assignment, const json_t *verdicts, FILE *out) {
    json_t *tests = allocated(json_array());
    for (size_t i = 0; i < assignment->test_count; i++) {
        const test_t *test = &assignment->tests[i];
        verdict_t verdict = verdict_at(verdicts, i);
        json_array_append_new(
            tests, json_pack("{s:s s:f s:f s:s s:s++ s:s}", "name", test->name, "score",
                             points_for(assignment, verdicts, i), "max_score", test->points,
                             "status", verdict.passed ? "passed" : "failed", "output",
                             remark(test, verdict).text, "\n", verdict.messages, "visibility",
                             test->hidden ? "after_published" : "visible"));
    }
    json_t *results = allocated(json_pack("{s:f s:s s:s s:o}", "score",
                                          score_of(assignment, verdicts), "test_name_format",
                                          "text", "test_output_format", "text", "tests", tests));
    json_dumpf(results, out, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    fputc('\n', out);
    json_decref(results);
}
