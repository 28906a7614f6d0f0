// What the benchmarks share. They are portable C, so the host's compiler can confirm each checksum.
#ifndef BENCH_H
#define BENCH_H

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t random_state = 1;

// The same sequence on every run and every machine.
static inline uint32_t next_random(void) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(random_state >> 32);
}

static inline uint64_t mix(uint64_t checksum, uint64_t value) {
    return checksum * 33 + value;
}

static inline void *allocate(size_t bytes) {
    void *memory = malloc(bytes);
    if (!memory) abort();
    return memory;
}

// Gives the exit status.
static inline int report(const char *name, uint64_t checksum, uint64_t expected) {
    printf("%s: %016" PRIx64 " %s\n", name, checksum, checksum == expected ? "ok" : "WRONG");
    return checksum != expected;
}

// The same work many times, for an engine that does it once sooner than it starts up.
#ifdef REPEATS
int run_once(void);

int main(void) {
    for (int i = 0; i < REPEATS; i++) {
        random_state = 1;
        if (run_once()) return EXIT_FAILURE;
    }
    return 0;
}

#define main run_once
#endif

#endif
