#include "sim/abi/frames.h"

#include "sim/abi/prototype.h"

#include <stdlib.h>
#include <string.h>

// Returns the frame's caller.
static frame_t *release(call_stack_t *stack, frame_t *frame, frame_event_t event) {
    frame_t *caller = frame->caller;
    tell(stack, event, frame);
    frame->caller = stack->spare;
    stack->spare = frame;
    stack->frame_count--;
    return caller;
}

void frames_pop(call_stack_t *stack, frame_event_t event) {
    stack->top = release(stack, stack->top, event);
}

static void forget(call_stack_t *stack, frame_t *frames) {
    while (frames)
        frames = release(stack, frames, FRAME_FORGOTTEN);
}

static frame_t *take_suspended(call_stack_t *stack, size_t index) {
    frame_t **slot = &stack->suspended[index], *top = *slot;
    memmove(slot, slot + 1, (--stack->suspended_count - index) * sizeof(frame_t *));
    return top;
}

static void make_room(call_stack_t *stack) {
    if (stack->suspended_count) {
        forget(stack, take_suspended(stack, 0));
        return;
    }
    frame_t *middle = stack->top;
    for (size_t kept = 1; kept < MAX_FRAMES / 2; kept++)
        middle = middle->caller;
    forget(stack, middle->caller);
    middle->caller = NULL;
}

void frames_push(call_stack_t *stack, frame_t frame) {
    if (stack->frame_count == MAX_FRAMES) make_room(stack);
    stack->frame_count++;
    frame_t *pushed = stack->spare ? stack->spare : allocated(calloc(1, stack->frame_bytes));
    stack->spare = pushed->caller;
    frame.caller = stack->top;
    frame.entry = frame.first_entry = tandem_machine_pc(stack->machine);
    frame.sp = stack->x[SP];
    *pushed = frame;
    stack->top = pushed;
    tell(stack, frame.caller ? FRAME_ENTERED : FRAME_STARTED, pushed);
}

static void suspend(call_stack_t *stack) {
    frame_t *top = stack->top;
    stack->top = NULL;
    if (!top->caller) {
        forget(stack, top);
        return;
    }
    // One that waits in the same place has died, and this one has its stack.
    for (size_t i = 0; i < stack->suspended_count; i++)
        if (stack->suspended[i]->sp == top->sp && stack->suspended[i]->resume == top->resume)
            forget(stack, take_suspended(stack, i));
    if (stack->suspended_count == MAX_SUSPENDED_CONTEXTS) make_room(stack);
    stack->suspended[stack->suspended_count++] = top;
}

void frames_start_context(call_stack_t *stack) {
    suspend(stack);
    frames_push(stack, (frame_t){0});
}

// The frame that the landing returns from; else, if `may_unwind`, the outermost that was entered
// with its sp, which is the one that a longjmp leaves last.
static frame_t *find_left(frame_t *frame, const landing_t *landing, bool may_unwind) {
    frame_t *found = NULL;
    for (; frame->caller && (!found || frame->sp == landing->sp); frame = frame->caller) {
        if (returns_from(landing, frame)) return frame;
        if (may_unwind && frame->sp == landing->sp) found = frame;
    }
    return found;
}

// A coroutine may begin as a call on a new stack. That shows once its creator runs again.
static void suspend_coroutines(call_stack_t *stack, const frame_t *last) {
    for (frame_t *frame = stack->top, *caller; frame != last; frame = caller) {
        caller = frame->caller;
        if (!caller->replaced_upto || caller->is_trap) continue;
        frame->caller = NULL;
        suspend(stack);
        stack->top = caller;
    }
}

static bool leave_to(call_stack_t *stack, const landing_t *landing, const frame_t *last) {
    if (!last) return false;
    suspend_coroutines(stack, last);
    while (stack->top != last)
        frames_pop(stack, FRAME_ABANDONED);
    frames_pop(stack, returns_from(landing, last) ? FRAME_RETURNED : FRAME_ABANDONED);
    return true;
}

bool frames_unwind(call_stack_t *stack, const landing_t *landing) {
    return leave_to(stack, landing, find_left(stack->top, landing, true));
}

static bool resume(call_stack_t *stack, const landing_t *landing, size_t index, frame_t *last) {
    // A context that has died may have had the same sp in another function.
    if (!last || (!returns_from(landing, last) &&
                  function_at(stack, last->site) != function_at(stack, landing->pc)))
        return false;
    frame_t *top = take_suspended(stack, index);
    suspend(stack);
    stack->top = top;
    tell(stack, FRAME_RESUMED, top);
    return leave_to(stack, landing, last);
}

// The quickest search comes first.
bool frames_rejoin(call_stack_t *stack, const landing_t *landing, bool may_unwind) {
    for (size_t i = stack->suspended_count; i--;)
        if (returns_from(landing, stack->suspended[i]))
            return resume(stack, landing, i, stack->suspended[i]);
    if (leave_to(stack, landing, find_left(stack->top, landing, may_unwind))) return true;
    for (size_t i = stack->suspended_count; i--;)
        if (resume(stack, landing, i, find_left(stack->suspended[i], landing, may_unwind)))
            return true;
    return false;
}

void call_stack_open(call_stack_t *stack, program_t *program, tandem_machine_t *machine,
                     frame_listener_t *listener, void *context, size_t data_bytes) {
    *stack = (call_stack_t){.program = program,
                            .machine = machine,
                            .x = tandem_machine_registers(machine),
                            .saved = SAVED_REGISTERS &
                                     ~(float_bytes(program) == WORD_BYTES ? 0 : F_REGISTERS),
                            .listener = listener,
                            .context = context,
                            .frame_bytes = sizeof(frame_t) + data_bytes};
    frames_push(stack, (frame_t){0});
}

void call_stack_close(call_stack_t *stack) {
    forget(stack, stack->top);
    while (stack->suspended_count)
        make_room(stack);
    for (frame_t *next; stack->spare; stack->spare = next) {
        next = stack->spare->caller;
        free(stack->spare);
    }
}
