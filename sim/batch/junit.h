// Results as JUnit XML, which CI servers show.
#ifndef SIM_JUNIT_H
#define SIM_JUNIT_H

#include <stddef.h>
#include <stdio.h>

typedef struct {
    const char *name;
    int status;
    double seconds;
    const char *output_path, *messages_path; // the job's standard output and error
} junit_case_t;

// Cases are gathered in a scratch file, since the totals come first.
typedef struct {
    const char *title;
    FILE *cases;
    size_t count, failures;
    double seconds;
} junit_t;

junit_t junit_start(const char *title);
void junit_add(junit_t *junit, const junit_case_t *result);
void junit_finish(junit_t *junit, FILE *out);

#endif
