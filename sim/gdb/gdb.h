// --gdb: a run that GDB controls, through its remote serial protocol.
#ifndef SIM_GDB_GDB_H
#define SIM_GDB_GDB_H

#include "sim/run/run_options.h"

// As run_program. Port 0 is any that is free.
int run_under_gdb(const run_options_t *options, uint16_t port);

#endif
