// The inside of the call stack: its frames, and the contexts that they form.
#ifndef SIM_ABI_FRAMES_H
#define SIM_ABI_FRAMES_H

#include "sim/abi/call_stack.h"

// Where control has gone after a jump.
typedef struct {
    uint64_t pc, sp;
    bool by_mret;
} landing_t;

// An exception's handler may resume anywhere.
static inline bool returns_from(const landing_t *landing, const frame_t *frame) {
    return frame->caller && frame->sp == landing->sp &&
           (frame->resume == landing->pc ||
            (landing->by_mret && frame->is_trap && !frame_is_interrupt(frame)));
}

static inline void tell(call_stack_t *stack, frame_event_t event, frame_t *frame) {
    stack->listener(stack->context, event, frame);
}

static inline const span_t *function_at(const call_stack_t *stack, uint64_t pc) {
    return program_span(stack->program, SPAN_FUNCTION, pc);
}

// Fills in the frame's caller, entry and sp.
void frames_push(call_stack_t *stack, frame_t frame);
void frames_pop(call_stack_t *stack, frame_event_t event);

// Suspends the running context, and starts an empty one.
void frames_start_context(call_stack_t *stack);

// Follows a landing further out in the running context. False if it is not there.
bool frames_unwind(call_stack_t *stack, const landing_t *landing);

// Follows a landing in any context. Unless `may_unwind`, it must be a return from some frame.
bool frames_rejoin(call_stack_t *stack, const landing_t *landing, bool may_unwind);

#endif
