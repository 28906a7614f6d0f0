// A run's console input, as text: a header, then for each byte the number of the guest's request
// that it answered and its value.
#ifndef SIM_RECORDING_H
#define SIM_RECORDING_H

#include <stdint.h>
#include <stdio.h>

typedef struct {
    uint64_t request;
    int answer; // a byte or TANDEM_INPUT_END
} recorded_t;

// Starts as {0}.
typedef struct {
    recorded_t *entries;
    size_t count, room;
} recording_t;

void recording_add(recording_t *recording, recorded_t entry);
recording_t recording_read(const char *path);
void recording_write(const recording_t *recording, FILE *out);

#endif
