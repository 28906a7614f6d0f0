// The programs by which coverage and mutation are measured: some random ones, then directed tests.
#ifndef TESTS_MEASURE_SUITE_H
#define TESTS_MEASURE_SUITE_H

#include "sim/run/session.h"

// Runs one program. Zero if it passes or reaches the options' limit; otherwise a limit within which
// it fails.
typedef uint64_t runner_t(const run_options_t *options, program_t *program);

runner_t run_with_checker, run_with_points;

// A line for each functional point: 1 if some run has reached it or else 0, and its name.
void print_points(const tandem_config_t *config);

// The list is of lines from schemata.awk.
void read_mutants(const char *list);

// Prints the number of each mutant that the program catches, and drops it. False if the program
// fails with no mutant.
bool hunt_mutants(runner_t *run, const run_options_t *options, program_t *program);

#endif
