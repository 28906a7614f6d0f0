// A sweep's results. A row is a flat JSON object with a member for each column, and the results are
// an array with a row for each point of the grid, or null where there is none.
#ifndef SIM_SWEEP_RESULTS_H
#define SIM_SWEEP_RESULTS_H

#include "sim/sweep/grid.h"

#include <jansson.h>

// From what --stats wrote; null if the run wrote nothing.
json_t *read_row(const grid_t *grid, const tandem_config_t *config, const char *stats_path);

// `columns` is an object with a member for each.
void write_csv(json_t *columns, const json_t *results, FILE *out);

enum { MOST_SERIES = 8 };

// The plot has the first axis with several values along the bottom, and a series for each
// combination of the others.
size_t series_count(const grid_t *grid);

// Leaves out the runs that did not exit by themselves.
void write_plot(const grid_t *grid, const json_t *results, const char *title, const char *column,
                FILE *out);

#endif
