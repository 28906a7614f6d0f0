// What each jump, trap and change of sp means for the call stack.
#include "sim/abi/authorship.h"
#include "sim/abi/frames.h"

#include <inttypes.h>
#include <string.h>

// sp set from s0 to within this of its value on entry is a frame pointer's work.
enum { FRAME_POINTER_REACH = 4096 };

// The instruction of this length that ends at `pc`; all zero if there is none.
static instruction_t instruction_before(call_stack_t *stack, uint64_t pc, unsigned length) {
    uint32_t bits = 0;
    const uint8_t *bytes = tandem_machine_memory(stack->machine, pc - length, length);
    if (bytes) memcpy(&bits, bytes, length);
    instruction_t insn = classify(&stack->instructions, bits);
    return insn.length == length ? insn : (instruction_t){0};
}

static bool follows_a_call(call_stack_t *stack, uint64_t pc) {
    for (unsigned length = 2; length <= 4; length += 2) {
        instruction_t insn = instruction_before(stack, pc, length);
        if (insn.role >= ROLE_JAL && insn.rd == RA) return true;
    }
    return false;
}

// `tail` and `jump` are an auipc and a jalr.
static bool is_direct(call_stack_t *stack, uint64_t pc, const instruction_t *insn) {
    if (insn->role == ROLE_JAL) return true;
    if (insn->length == 2) return false;
    instruction_t before = instruction_before(stack, pc, 4);
    return before.role == ROLE_AUIPC && before.rd == insn->rs1;
}

// Whether a `ret` that does not match the innermost frame was meant to go elsewhere.
static bool leaves_on_purpose(call_stack_t *stack, const landing_t *landing) {
    const frame_t *top = stack->top;
    if (!top->caller) return true;
    if (!top->replaced_upto) return false;
    // With sp as on entry, it can only be a longjmp to where the caller called setjmp.
    return landing->sp != top->sp ||
           (landing->pc != top->last_resume && follows_a_call(stack, landing->pc));
}

// An exception unwinder adds to sp what it takes to reach the frame that catches.
static bool catches_exception(call_stack_t *stack, const landing_t *landing) {
    return stack->top->sp_change == SP_SUMMED && landing->sp > stack->top->sp &&
           frames_unwind(stack, landing);
}

static void follow_ret(call_stack_t *stack, const landing_t *landing) {
    // A handler may go back to the program with a plain jump.
    while (stack->top->is_trap && stack->top->caller && !stack->top->replaced_upto)
        frames_pop(stack, FRAME_ABANDONED);

    frame_t *top = stack->top;
    if (!returns_from(landing, top) && leaves_on_purpose(stack, landing)) {
        if (!frames_rejoin(stack, landing, true) && top->replaced_upto) frames_start_context(stack);
    } else if (landing->pc == top->resume) {
        frames_pop(stack, FRAME_RETURNED);
    } else if (!catches_exception(stack, landing)) {
        tell(stack, FRAME_STRAYED, top);
        if (returns_from(landing, top->caller)) frames_unwind(stack, landing);
    }
}

static void follow_mret(call_stack_t *stack, const landing_t *landing) {
    const frame_t *top = stack->top;
    bool same_place = top->caller && top->resume == landing->pc && !top->replaced_upto;
    if (top->is_trap && (same_place || returns_from(landing, top)))
        frames_pop(stack, FRAME_RETURNED);
    else if (!frames_rejoin(stack, landing, false))
        frames_start_context(stack);
}

static bool starts_a_function(const call_stack_t *stack, uint64_t pc) {
    const span_t *function = function_at(stack, pc);
    return function && function->addr == pc;
}

static void follow_direct_jump(call_stack_t *stack, const landing_t *landing) {
    frame_t *top = stack->top;
    bool frame_is_gone = landing->sp == top->sp || !top->caller;
    if (!frame_is_gone || landing->pc == top->entry || !starts_a_function(stack, landing->pc))
        return;
    if (top->entry == top->first_entry && is_veneer(stack->program, top->entry))
        top->first_entry = landing->pc;
    top->entry = landing->pc;
    tell(stack, FRAME_TAIL_CALLED, top);
}

// Through a register other than ra: a switch statement, a tail call, a longjmp or a new context.
static void follow_indirect_jump(call_stack_t *stack, const landing_t *landing) {
    const frame_t *top = stack->top;
    if (top->replaced_upto && (landing->sp != top->sp || top->sp_change == SP_REPLACED)) {
        bool may_unwind = landing->sp >= top->sp && !starts_a_function(stack, landing->pc);
        if (may_unwind && frames_unwind(stack, landing)) return;
        if (frames_rejoin(stack, landing, false)) return;
        const span_t *function = function_at(stack, landing->pc);
        bool stays = function && function == function_at(stack, top->entry);
        if (!stays && top->caller && landing->sp != top->sp) frames_start_context(stack);
    }
    follow_direct_jump(stack, landing);
}

static void follow_sp(call_stack_t *stack, uint64_t pc, const instruction_t *insn) {
    frame_t *top = stack->top;
    bool is_offset = insn->role == ROLE_OFFSET || insn->role == ROLE_COPY;
    bool is_near = stack->x[SP] - top->sp + FRAME_POINTER_REACH < 2 * FRAME_POINTER_REACH;
    // `la sp` and `li sp` take several instructions.
    bool goes_on_replacing = pc == top->replaced_upto;
    if (!goes_on_replacing && is_offset && (insn->rs1 == SP || (insn->rs1 == S0 && is_near))) {
        top->sp_change = SP_OFFSET;
    } else if (!goes_on_replacing && insn->role == ROLE_SUM && insn->reads & ONLY(SP)) {
        top->sp_change = SP_SUMMED;
    } else {
        top->sp_change = SP_REPLACED;
        top->replaced_upto = pc + insn->length;
    }
}

static void follow_jump(call_stack_t *stack, uint64_t pc, const instruction_t *insn) {
    const uint64_t next = pc + insn->length;
    const landing_t landing = {tandem_machine_pc(stack->machine), stack->x[SP],
                               insn->role == ROLE_MRET};
    if (insn->rd) {
        // A call of the next instruction only reads the pc.
        if (insn->rd != RA || (landing.pc == next && !starts_a_function(stack, next))) return;
        stack->top->last_resume = next;
        frames_push(stack, (frame_t){.site = pc, .resume = next});
    } else if (landing.by_mret) {
        follow_mret(stack, &landing);
    } else if (insn->role == ROLE_JALR && returns_from(&landing, stack->top)) {
        frames_pop(stack, FRAME_RETURNED);
    } else if (is_direct(stack, pc, insn)) {
        follow_direct_jump(stack, &landing);
    } else if (insn->rs1 == RA) {
        follow_ret(stack, &landing);
    } else {
        follow_indirect_jump(stack, &landing);
    }
}

void call_stack_update(call_stack_t *stack, const tandem_retirement_t *retired,
                       const instruction_t *insn) {
    const uint64_t pc = retired->pc;
    if (retired->trap)
        frames_push(stack,
                    (frame_t){.site = pc, .resume = pc, .is_trap = true, .cause = retired->cause});
    else if (insn->rd == SP)
        follow_sp(stack, pc, insn);
    else
        follow_jump(stack, pc, insn);
}

phrase_t code_name(program_t *program, uint64_t addr) {
    const span_t *label = program_span(program, SPAN_LABEL, addr);
    if (!label) return phrase("0x%" PRIx64, addr);
    return location_text(&(location_t){.function = label->name, .offset = addr - label->addr});
}
