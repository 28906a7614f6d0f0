// What the timing engine needs from the model of a pipeline.
#ifndef MODEL_PIPELINE_MODEL_H
#define MODEL_PIPELINE_MODEL_H

#include <stdlib.h>
#include <string.h>

#include "tandem/inspect.h"

typedef struct {
    tandem_pipeline_names_t names;
    tandem_timing_t *(*create)(tandem_machine_t *machine);
    tandem_timing_t *(*copy)(const tandem_timing_t *timing);
    void (*destroy)(tandem_timing_t *timing);
    void (*tick)(tandem_timing_t *timing, tandem_cycle_t *cycle);
    void (*run)(tandem_timing_t *timing, uint64_t cycle_limit); // or until the machine stops
    void (*follow)(tandem_timing_t *timing, const tandem_cycle_t *before,
                   const tandem_cycle_t *now);
    void (*stats)(const tandem_timing_t *timing, tandem_timing_stats_t *stats);
    void (*inspect)(const tandem_timing_t *timing, tandem_inspection_t *zeroed);
    size_t (*tables)(const tandem_timing_t *timing, tandem_table_t *tables);
} pipeline_model_t;

#define TABLE(name, entries, count) ((tandem_table_t){name, entries, count, sizeof *(entries)})

// The first member of each pipeline's state.
struct tandem_timing {
    const pipeline_model_t *model;
    tandem_machine_t *machine;
    tandem_timing_stats_t carried; // to add to its own counts, from before a restart
    tandem_cycle_t followed;       // the latest
};

static inline bool cycle_holds(const tandem_cycle_t *cycle, unsigned stage) {
    return cycle->occupied >> stage & 1;
}

// Null if the host is out of memory.
static inline void *duplicate(const void *bytes, size_t size) {
    void *copy = malloc(size);
    return copy ? memcpy(copy, bytes, size) : NULL;
}

// What a pointer into `original` becomes in its copy.
static inline void *same_place(void *copy, const void *original, const void *pointer) {
    return (char *)copy + ((const char *)pointer - (const char *)original);
}

extern const pipeline_model_t fast_model, full_model, tiny_model;

#endif
