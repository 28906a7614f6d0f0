// Runs a program with limits on its time, memory and output.
#ifndef SIM_GRADE_LIMITS_H
#define SIM_GRADE_LIMITS_H

#include "sim/support/files.h"
#include "sim/support/words.h"

typedef struct {
    int seconds, output_bytes;
} limits_t;

typedef struct {
    int status; // not zero if it was stopped
    bool out_of_time, too_much_output;
    contents_t output, messages; // messages past a limit of their own are dropped
} outcome_t;

outcome_t run_within_limits(const words_t *command, const char *input, limits_t limits);
void outcome_free(outcome_t *outcome);

#endif
