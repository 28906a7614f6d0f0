// An assignment: a folder with check.json, which docs/classroom.md describes.
#ifndef SIM_GRADE_ASSIGNMENT_H
#define SIM_GRADE_ASSIGNMENT_H

#include "sim/support/words.h"

#include <jansson.h>

typedef struct {
    const char *name;
    double points;
    words_t options; // that both `tandem cc` and `tandem run` take
    words_t drivers, arguments;
    const char *input;
    const char *output; // null if any will do
    int status;
    json_int_t cycles; // the budget, or zero
    int convention, lockstep, hidden;
} test_t;

typedef struct {
    const char *folder;
    words_t files;   // that a student hands in
    words_t headers; // the teacher's, which those may include
    const char *rtl; // the folder of rtl/ whose files the handed-in .sv files replace, or null
    json_int_t max_cycles;
    int seconds, output_bytes;
    test_t *tests;
    size_t test_count;
    double points;
} assignment_t;

// Refuses one that is wrong in any way, so that no student pays for it.
const assignment_t *assignment_read(const char *folder);

bool is_rtl_file(const char *name);

#endif
