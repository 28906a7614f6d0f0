// Runs many jobs, each in a process of its own, so that one that fails in any way costs only
// itself.
#ifndef SIM_BATCH_H
#define SIM_BATCH_H

#include "sim/config/options.h"

// --jobs, --shard and --junit.
typedef struct {
    bool given; // any of the three
    uint64_t jobs, shard, shards;
    const char *junit;
} batch_options_t;

// The input is a batch_options_t that starts as {0}.
extern const struct argp batch_argp;

typedef struct {
    const char *title;
    size_t count;
    phrase_t (*name)(void *context, size_t index);
    int (*run)(void *context, size_t index); // in the job's process; returns its exit status
    void *context;
} batch_t;

// Runs this shard's jobs with no input, and shows their output and results in order. Returns the
// status of the first that failed, or 0.
int batch_run(const batch_t *batch, const batch_options_t *options);

#endif
