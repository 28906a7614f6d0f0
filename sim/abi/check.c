// The rules. A register counts as changed only if its value is: a callee that leaves a temporary
// alone, as -fipa-ra knows some do, or that saves and restores it, has done its caller no harm.
#include "sim/abi/authorship.h"
#include "sim/abi/check_state.h"
#include "sim/abi/prototype.h"

#include <stdlib.h>
#include <string.h>

enum { STACK_ALIGNMENT = 16 };

#define ALL_REGISTERS UINT64_MAX
#define POINTER_REGISTERS (ONLY(SP) | ONLY(GP) | ONLY(TP))

static void enter(abi_check_t *check, frame_t *frame) {
    entry_state_t *entry = entry_state(frame);
    memcpy(entry->x, check->stack.x, sizeof entry->x);
    entry->history = check->history;
    entry->view = check->view;
    check->history.stale = check->history.unread = check->history.written = 0;
    if (!frame->is_trap && frame->sp % STACK_ALIGNMENT) breach_misaligned_sp(check, frame);
}

// gp and tp have to be set somewhere: when they are still zero, or by picolibc's function for it.
static bool is_setting_up(abi_check_t *check, const frame_t *frame, unsigned number) {
    const span_t *setter =
        program_span(check->stack.program, SPAN_FUNCTION, check->history.writers[number]);
    return !entry_state(frame)->x[number] ||
           (number == TP && setter && !strcmp(setter->name, "_set_tls"));
}

static void check_restored(abi_check_t *check, const frame_t *frame, register_set_t changed) {
    for (unsigned number = GP; number <= TP; number++)
        if (changed & ONLY(number) && is_setting_up(check, frame, number)) changed ^= ONLY(number);
    if (changed) breach_not_restored(check, frame, changed);
}

// Null for code with no name. Debug information is slow to read, so each label is looked up once.
static const label_facts_t *facts_at(abi_check_t *check, uint64_t addr) {
    program_t *program = check->stack.program;
    const span_t *label = program_span(program, SPAN_LABEL, addr);
    if (!label) return NULL;
    const spans_t *labels = &program->spans[SPAN_LABEL];
    if (!check->labels) check->labels = allocated(calloc(labels->count, sizeof(label_facts_t)));
    label_facts_t *facts = &check->labels[label - labels->items];
    if (facts->are_known) return facts;

    prototype_t prototype;
    read_prototype(program, label->addr, &prototype);
    free(prototype.parameters);
    *facts = (label_facts_t){.are_known = true,
                             .is_assembly = is_assembly(program, label->addr),
                             .results =
                                 prototype.is_known ? prototype.result_registers : check->results};
    return facts;
}

static bool is_in_assembly(abi_check_t *check, uint64_t addr) {
    const label_facts_t *facts = facts_at(check, addr);
    return facts && facts->is_assembly;
}

// The registers that the caller must not use if the callee has changed them. A compiler may compute
// with a variable that has no value yet, and throw the result away. So its code is blamed only for
// a t register that it set for use after the call, as inline assembly may.
static register_set_t forbidden_after(abi_check_t *check, const frame_t *frame) {
    if (!is_in_assembly(check, frame->site)) return check->history.unread & TEMPORARY_REGISTERS;
    const label_facts_t *callee = facts_at(check, frame->first_entry);
    return check->unsaved & ~(callee ? callee->results : check->results);
}

static void mark_stale(abi_check_t *check, const frame_t *frame, register_set_t clobbered) {
    check->history.stale |= clobbered;
    check->history.copied &= ~clobbered;
    clobber_t *clobbers = entry_state(frame->caller)->clobbers;
    for (; clobbered; clobbered &= clobbered - 1)
        clobbers[lowest_register(clobbered)] = (clobber_t){frame->site, frame->first_entry};
}

// Which registers differ from what they were on entry. The others get their history back.
static register_set_t compare_with_entry(abi_check_t *check, const frame_t *frame) {
    const entry_state_t *entry = entry_state(frame);
    history_t *history = &check->history;
    register_set_t changed = 0;
    for (register_set_t rest = history->written; rest; rest &= rest - 1) {
        unsigned number = lowest_register(rest);
        if (entry->x[number] == check->stack.x[number])
            history->writers[number] = entry->history.writers[number];
        else
            changed |= ONLY(number);
    }
    history->stale = entry->history.stale & ~changed;
    history->copied = entry->history.copied;
    history->unread = entry->history.unread;
    history->written = entry->history.written | changed;
    return changed;
}

static void leave(abi_check_t *check, const frame_t *frame) {
    const register_set_t changed = compare_with_entry(check, frame);

    // An exception's handler may change anything: it answers an ecall, or emulates an instruction.
    register_set_t breached = frame_is_interrupt(frame) ? changed
                              : frame->is_trap          ? 0
                                               : changed & (check->stack.saved | POINTER_REGISTERS);
    if (breached) check_restored(check, frame, breached);

    if (!frame->is_trap) mark_stale(check, frame, changed & forbidden_after(check, frame));
    for (register_set_t rest = frame->is_trap ? changed : 0; rest; rest &= rest - 1)
        check->history.writers[lowest_register(rest)] = frame->site;

    // The floor that the callee reached still holds, unless it has been on another stack.
    if (frame->replaced_upto || frame->is_trap) check->view = entry_state(frame)->view;
}

static void on_frame(void *context, frame_event_t event, frame_t *frame) {
    abi_check_t *check = context;
    switch (event) {
    case FRAME_ENTERED: enter(check, frame); break;
    case FRAME_RETURNED: leave(check, frame); break;
    case FRAME_STRAYED: breach_wrong_return(check, frame); break;
    case FRAME_ABANDONED: check->view = entry_state(frame)->view; // fall through
    case FRAME_STARTED:
    case FRAME_RESUMED: check->history.written = ALL_REGISTERS; // fall through
    case FRAME_TAIL_CALLED: check->history.stale = 0; break;
    case FRAME_FORGOTTEN: break;
    }
}

// Returns the register that becomes stale in turn, if any.
static register_set_t use_stale(abi_check_t *check, const instruction_t *insn) {
    history_t *history = &check->history;
    // Keeping a copy is lawful, but passing or returning it is not.
    if (insn->role != ROLE_COPY || ONLY(insn->rd) & ARGUMENT_REGISTERS) {
        breach_stale_temporary(check, lowest_register(insn->uses & history->stale));
        return 0;
    }
    clobber_t *clobbers = entry_state(check->stack.top)->clobbers;
    clobbers[insn->rd] = clobbers[insn->rs1];
    history->copied |= ONLY(insn->rd);
    return ONLY(insn->rd) & ~ONLY(0);
}

static void check_load(abi_check_t *check, uint64_t addr, const instruction_t *insn) {
    // A handler's own code is no procedure, and nothing interrupts it.
    bool is_stack = addr >= check->view.floor || insn->rs1 == SP;
    if (is_stack && !check->stack.top->is_trap) breach_load_below_sp(check, addr);
}

// Clang makes room for an array of variable size in another register, and copies that to sp.
static bool allocates_past_memory(abi_check_t *check, const instruction_t *insn) {
    return insn->role == ROLE_COPY && check->sp < check->view.bounds.limit &&
           !tandem_machine_memory(check->stack.machine, check->sp - 1, 1) &&
           !is_in_assembly(check, check->pc);
}

static void move_sp(abi_check_t *check, const instruction_t *insn) {
    stack_view_t *view = &check->view;
    const uint64_t sp = check->sp = check->stack.x[SP];
    if (check->stack.top->sp_change != SP_REPLACED || allocates_past_memory(check, insn)) {
        if (sp < view->floor) view->floor = sp;
        if (sp < view->bounds.limit) breach_overflow(check);
        return;
    }
    // One stack may be carved out of another, so only the whole main one has a known floor.
    view->bounds = stack_bounds_at(check->stack.program, &check->main_stack, sp);
    bool is_whole = check->main_stack.name && check->main_stack.top - sp < STACK_ALIGNMENT;
    view->floor = is_whole ? check->main_stack.limit : sp;
}

bool abi_check_follow(abi_check_t *check, const tandem_retirement_t *retired) {
    const instruction_t insn = call_stack_classify(&check->stack, retired);
    history_t *history = &check->history;
    check->pc = retired->pc;

    register_set_t copy = insn.uses & history->stale ? use_stale(check, &insn) : 0;
    history->stale = (history->stale & ~ONLY(insn.rd)) | copy;
    history->unread = (history->unread & ~insn.reads) | ONLY(insn.rd);
    history->written |= ONLY(insn.rd);
    history->writers[insn.rd] = retired->pc;
    if (retired->mem_read & (retired->mem_addr < check->sp))
        check_load(check, retired->mem_addr, &insn);

    call_stack_follow(&check->stack, retired, &insn);
    if (insn.rd == SP) move_sp(check, &insn);
    return !check->report;
}

abi_check_t *abi_check_open(program_t *program, tandem_machine_t *machine) {
    abi_check_t *check = allocated(calloc(1, sizeof *check));
    check->unsaved =
        TEMPORARY_REGISTERS | ARGUMENT_REGISTERS | (float_bytes(program) ? 0 : F_REGISTERS);
    check->results = ONLY(A0) | ONLY(A1) | (float_bytes(program) ? ONLY(FA0) | ONLY(FA1) : 0);
    check->main_stack = main_stack_bounds(program);
    // After a skip, the program has a stack already.
    check->view.floor = check->sp = tandem_machine_register(machine, SP);
    check->view.bounds = stack_bounds_at(program, &check->main_stack, check->sp);
    call_stack_open(&check->stack, program, machine, on_frame, check, sizeof(entry_state_t));
    return check;
}

void abi_check_close(abi_check_t *check) {
    call_stack_close(&check->stack);
    free(check->labels);
    free(check->report);
    free(check);
}

const char *abi_check_report(const abi_check_t *check) {
    return check->report;
}
