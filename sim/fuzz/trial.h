// Runs a generated program, and shrinks one that fails.
#ifndef SIM_FUZZ_TRIAL_H
#define SIM_FUZZ_TRIAL_H

#include "sim/fuzz/listing.h"
#include "sim/run/session.h"

typedef struct {
    int status; // as `tandem run` would exit
    uint64_t cycles;
} trial_t;

// Runs with the listing's noise, and reports nothing.
trial_t run_trial(const run_options_t *options, listing_t *listing);

// Leaves out all that it can of a listing on which the RTL and the model differ in `failure`. What
// remains still differs, and still ends with status 0 in the model.
void shrink(const run_options_t *options, listing_t *listing, trial_t failure);

#endif
