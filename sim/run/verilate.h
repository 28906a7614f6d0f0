// Finds or builds the shared object that simulates one configuration of the RTL.
#ifndef SIM_VERILATE_H
#define SIM_VERILATE_H

#include "tandem/config.h"

// The path of the simulator for the RTL in `folder`, or for Tandem's own if that is null. It is
// named by a hash of all that goes into it, so one that is out of date is never used.
const char *find_simulator(const tandem_config_t *config, const char *folder, bool with_waves);

#endif
