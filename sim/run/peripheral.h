// The user's peripheral under Verilator. There is one of it, whichever engines run, and it is part
// of the outside world: the first to reach a cycle runs it, and the other is given the same answer.
#ifndef SIM_PERIPHERAL_H
#define SIM_PERIPHERAL_H

#include "sim/run/run_options.h"

typedef struct peripheral peripheral_t;

peripheral_t *peripheral_open(const run_options_t *options);

// Also completes the waveform's file.
void peripheral_close(peripheral_t *peripheral);

tandem_peripheral_t peripheral_for_model(peripheral_t *peripheral);

// For the RTL: soc_pkg's peripheral_answer_t to a peripheral_access_t in `cycle`. Negative if that
// cycle has been run with another access.
int64_t peripheral_cycle(peripheral_t *peripheral, uint64_t cycle, uint64_t access);

// The answer that an RTL which starts in `cycle` finds in its register.
int64_t peripheral_before(peripheral_t *peripheral, uint64_t cycle);

#endif
