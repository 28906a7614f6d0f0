// Other programs, and the signals that ask this one to stop.
#ifndef SIM_PROCESS_H
#define SIM_PROCESS_H

#include "sim/support/words.h"

// From here on Ctrl-C and its like only interrupt system calls and set `stop_signal`, so that a run
// can end with its files whole.
void catch_stop_signals(void);
int stop_signal(void); // the first to come, or zero
void exit_if_signalled(void);
void forget_interrupt(void); // Ctrl-C has been dealt with, and the command goes on

// Runs a program from PATH, with both its outputs in the file `log` unless that is null. True if
// it exits with 0.
bool run_tool(const words_t *command, const char *log);

// A process has eight bits for its status, and a failure must not become 0.
int process_status(uint64_t guest_status);

// Whether standard output and standard error go to the same place.
bool outputs_coincide(void);

double seconds_now(void);

// Keeps a standard descriptor that is closed from going to the next file that is opened.
void hold_standard_descriptors(void);

#endif
