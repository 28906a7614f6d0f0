// Where the program is, and how it got there.
#ifndef SIM_ABI_BACKTRACE_H
#define SIM_ABI_BACKTRACE_H

#include "sim/abi/call_stack.h"

// "main+0x1c (hello.c:7)", or the bare address if nothing names it.
phrase_t code_place(program_t *program, uint64_t addr);

// Prints the source line at `addr`, or else the instruction there, set in from the margin.
void print_code(const call_stack_t *stack, uint64_t addr, FILE *out);

// Prints `pc`, then the place of each call and trap from `frame` outwards.
void print_backtrace(program_t *program, uint64_t pc, const frame_t *frame, FILE *out);

#endif
