// All that `tandem` knows of the user's verilated peripheral, which it loads as a shared object.
#ifndef SIM_PERIPHERAL_SHIM_H
#define SIM_PERIPHERAL_SHIM_H

#include "shim.h"

typedef struct peripheral_shim peripheral_shim_t;

typedef struct {
    // Resets it. `seed` is for the flip-flops that have no reset. A build with tracing records.
    peripheral_shim_t *(*open)(int seed, shim_wave_t file);
    void (*close)(peripheral_shim_t *shim);
    // One cycle, with soc_pkg's peripheral_access_t and peripheral_answer_t. False once the design
    // has failed an assertion or ended the simulation.
    bool (*tick)(peripheral_shim_t *shim, uint64_t access, uint64_t *answer);
} peripheral_shim_api_t;

#endif
