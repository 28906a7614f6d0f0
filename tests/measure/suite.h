// The programs by which coverage and mutation are measured: some random ones, then directed tests.
#ifndef TESTS_MEASURE_SUITE_H
#define TESTS_MEASURE_SUITE_H

#include "sim/run/session.h"

// Each runs one program, and is true if it passes or reaches the options' limit.
bool run_with_checker(const run_options_t *options, program_t *program);
bool run_with_points(const run_options_t *options, program_t *program);

// A line for each functional point: 1 if some run has reached it or else 0, and its name.
void print_points(const tandem_config_t *config);

#endif
