// --check-abi: holds a run to the psABI's integer calling convention.
#ifndef SIM_ABI_CHECK_H
#define SIM_ABI_CHECK_H

#include "sim/program/program.h"

typedef struct abi_check abi_check_t;

// For a machine that is loaded and has not run.
abi_check_t *abi_check_open(program_t *program, tandem_machine_t *machine);
void abi_check_close(abi_check_t *check);

// Takes each retirement and trap, after its effects. False once there is a breach.
bool abi_check_follow(abi_check_t *check, const tandem_retirement_t *retired);

// Lines that describe the first breach, with no newline after the last; null if there is none.
const char *abi_check_report(const abi_check_t *check);

#endif
