// The extent of a stack, where symbols give it.
#ifndef SIM_ABI_STACK_BOUNDS_H
#define SIM_ABI_STACK_BOUNDS_H

#include "sim/program/program.h"

// sp may be anywhere from `limit` to `top`. All is zero if the extent is not known.
typedef struct {
    uint64_t limit, top;
    const char *name; // of the symbol at `limit`
} stack_bounds_t;

// The stack that the link script lays out.
stack_bounds_t main_stack_bounds(const program_t *program);

// The stack that `sp` is in: a variable such as a thread's array, or else the main one.
stack_bounds_t stack_bounds_at(program_t *program, const stack_bounds_t *main_stack, uint64_t sp);

#endif
