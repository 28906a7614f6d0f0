// Finds or builds the shared object that simulates one configuration of the RTL.
#ifndef SIM_VERILATE_H
#define SIM_VERILATE_H

#include "tandem/config.h"

// The path of the simulator for the RTL in `folder`, or for Tandem's own if that is null. It is
// named by a hash of all that goes into it, so one that is out of date is never used.
const char *find_simulator(const tandem_config_t *config, const char *folder, bool with_waves);

// Likewise for the user's peripheral alone, from its file and all that this includes.
const char *find_peripheral(const tandem_config_t *config, const char *file, bool with_waves);

// The table of functions in either.
const void *load_shim(const char *path);

#endif
