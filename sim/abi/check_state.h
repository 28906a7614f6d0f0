// What the rules in check.c know, and the words that breach.c has for each of them.
#ifndef SIM_ABI_CHECK_STATE_H
#define SIM_ABI_CHECK_STATE_H

#include "sim/abi/call_stack.h"
#include "sim/abi/check.h"
#include "sim/abi/stack_bounds.h"

// Code lies below 4 GiB, and a frame is copied for every call.
typedef uint32_t code_address_t;

typedef struct {
    register_set_t stale;   // hold what a callee left in a temporary
    register_set_t copied;  // stale ones that got it from another register
    register_set_t unread;  // since they were last written
    register_set_t written; // since the innermost frame was entered
    code_address_t writers[REGISTERS];
} history_t;

typedef struct {
    stack_bounds_t bounds;
    uint64_t floor; // from here up to sp is surely stack
} stack_view_t;

typedef struct {
    code_address_t site, callee;
} clobber_t;

// The checker's part of a frame.
typedef struct {
    // As they were on entry.
    uint64_t x[REGISTERS];
    history_t history;
    stack_view_t view;

    clobber_t clobbers[REGISTERS]; // for each stale register, the call that this frame made
} entry_state_t;

static inline entry_state_t *entry_state(const frame_t *frame) {
    return (entry_state_t *)frame->data;
}

typedef struct {
    bool are_known, is_assembly;
    register_set_t results; // that a function which starts there may return
} label_facts_t;

struct abi_check {
    history_t history;
    stack_view_t view;
    uint64_t pc, sp; // of the latest instruction, and before it
    char *report;

    register_set_t unsaved; // which a call may change: in lp64, every f register too
    register_set_t results; // of a function whose type is not known
    stack_bounds_t main_stack;
    label_facts_t *labels; // for each of the program's
    call_stack_t stack;
};

// Each of these makes the report, unless there is one already.
void breach_not_restored(abi_check_t *check, const frame_t *frame, register_set_t changed);
void breach_wrong_return(abi_check_t *check, const frame_t *frame);
void breach_misaligned_sp(abi_check_t *check, const frame_t *frame);
void breach_stale_temporary(abi_check_t *check, unsigned number);
void breach_load_below_sp(abi_check_t *check, uint64_t addr);
void breach_overflow(abi_check_t *check);

#endif
