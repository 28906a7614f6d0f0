// A shadow call stack, kept from a machine's retirements alone. It follows calls, tail calls,
// traps, longjmp and switches between stacks, and tells a listener of each.
//
// A jump that links through a register other than ra, as -msave-restore's does, is no call: what it
// runs belongs to the function that made it.
#ifndef SIM_ABI_CALL_STACK_H
#define SIM_ABI_CALL_STACK_H

#include "sim/abi/instruction.h"
#include "sim/program/program.h"

// Beyond these it forgets the longest-suspended context, then the outer half of the running one.
enum { MAX_FRAMES = 100000, MAX_SUSPENDED_CONTEXTS = 1024 };

// How sp got its value.
typedef enum {
    SP_OFFSET,   // by a constant, or from the frame pointer
    SP_SUMMED,   // by a register
    SP_REPLACED, // from elsewhere, so it may be on another stack
} sp_change_t;

// A call or a trap that is in progress. The outermost frame of a context has no caller, and stands
// for whatever runs there outside known calls: of its first fields, only `entry` has a meaning.
typedef struct frame {
    struct frame *caller;
    uint64_t entry;       // of the function now running in it
    uint64_t first_entry; // before any tail call
    uint64_t site;        // the call, or the instruction that trapped
    uint64_t resume;      // where it should return to
    uint64_t sp;          // on entry
    uint64_t cause;       // of a trap
    bool is_trap;

    sp_change_t sp_change;  // the latest
    uint64_t replaced_upto; // the address after the latest replacement of sp; zero if none
    uint64_t last_resume;   // of the latest call that it made

    _Alignas(16) char data[]; // the listener's, which starts undefined
} frame_t;

static inline bool frame_is_interrupt(const frame_t *frame) {
    return frame->is_trap && (int64_t)frame->cause < 0;
}

typedef enum {
    FRAME_STARTED,     // a context's outermost frame
    FRAME_ENTERED,     // by a call or a trap
    FRAME_TAIL_CALLED, // it runs another function
    FRAME_STRAYED,     // it has returned to a wrong address; the frame stays
    FRAME_RESUMED,     // it is the innermost of a context that runs again
    // After these the frame is gone.
    FRAME_RETURNED,
    FRAME_ABANDONED, // a longjmp or the like went past it
    FRAME_FORGOTTEN, // for lack of room, or at the end
} frame_event_t;

// The machine is in the state after the instruction or trap that caused the event.
typedef void frame_listener_t(void *context, frame_event_t event, frame_t *frame);

typedef struct {
    frame_t *top;

    program_t *program;
    tandem_machine_t *machine;
    const uint64_t *x;    // all REGISTERS
    register_set_t saved; // which a function gives back: fs0-fs11 too if the program is lp64d
    frame_listener_t *listener;
    void *context;

    size_t frame_bytes, frame_count;
    frame_t *spare;
    frame_t *suspended[MAX_SUSPENDED_CONTEXTS]; // the innermost frame of each; the latest is last
    size_t suspended_count;
    instruction_cache_t instructions;
} call_stack_t;

// For a machine that is loaded and has not run. Each frame has `data_bytes` for the listener, which
// at once hears of the first. Closing forgets every frame.
void call_stack_open(call_stack_t *stack, program_t *program, tandem_machine_t *machine,
                     frame_listener_t *listener, void *context, size_t data_bytes);
void call_stack_close(call_stack_t *stack);

// An instruction that traps has read its operands, and writes nothing.
static inline instruction_t call_stack_classify(call_stack_t *stack,
                                                const tandem_retirement_t *retired) {
    instruction_t insn = classify(&stack->instructions, retired->insn);
    if (retired->trap) insn.rd = 0;
    return insn;
}

void call_stack_update(call_stack_t *stack, const tandem_retirement_t *retired,
                       const instruction_t *insn);

// Takes each retirement and trap, after its effects.
static inline void call_stack_follow(call_stack_t *stack, const tandem_retirement_t *retired,
                                     const instruction_t *insn) {
    if (insn->role >= ROLE_JAL || insn->rd == SP || retired->trap)
        call_stack_update(stack, retired, insn);
}

// The name of the code at an address: "main", "main+0x1c" or "0x80000010".
phrase_t code_name(program_t *program, uint64_t addr);

#endif
