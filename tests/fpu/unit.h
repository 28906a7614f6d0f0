// Drives the verilated unit, and ends the program at its first wrong result.
#ifndef TESTS_FPU_UNIT_H
#define TESTS_FPU_UNIT_H

#include "tests/fpu/operation.h"

// Starts an operation in the first cycle that allows it. Its result is checked when it is due.
void unit_start(operation_t operation, outcome_t expected);

// The same for a division that is cancelled `delay` cycles after it starts, before it is done.
void unit_start_and_cancel(operation_t division, unsigned delay);

void unit_idle(unsigned cycles);
unsigned unit_latency(uint32_t insn);

void require(const char *who, operation_t operation, outcome_t got, outcome_t expected);

// The ports, for shim.cpp.
typedef struct {
    bool rst, start, cancel;
    operation_t now, next;
} unit_inputs_t;

typedef struct {
    outcome_t quick, rounded;
    bool divided;
} unit_outputs_t;

unit_outputs_t unit_tick(const unit_inputs_t *inputs);

#endif
