// Every combination of some lists of settings. The last axis changes fastest.
#ifndef SIM_SWEEP_GRID_H
#define SIM_SWEEP_GRID_H

#include "sim/config/options.h"

enum { MOST_AXES = 32, MOST_POINTS = 10000 };

typedef struct {
    const char *key; // a parameter, or "config"
    words_t values;  // as the user wrote them
} axis_t;

// Starts as {0}.
typedef struct {
    axis_t axes[MOST_AXES];
    size_t axis_count;
} grid_t;

void grid_add_setting(grid_t *grid, const char *setting); // "KEY=A,B,C"
void grid_add_configs(grid_t *grid, const char *names);   // "fast,tiny"

size_t grid_size(const grid_t *grid);

// Which of an axis's values a point has.
size_t grid_place(const grid_t *grid, size_t point, size_t axis);

// The caller frees its `settings`.
config_options_t grid_machine(const grid_t *grid, const config_options_t *base, size_t point);

// Refuses a grid with an impossible point, or with a key that has no effect at any point.
void grid_check(const grid_t *grid, const config_options_t *base);

// "predictor=none dcache_bytes=4K", for the axes from `first_axis` on that have several values.
phrase_t grid_name(const grid_t *grid, size_t point, size_t first_axis);

#endif
