// When a run is over: the guest says so, or it can never do anything new.
#include "machine_state.h"

enum { FINISHER_PASS = 0x5555, FINISHER_FAIL = 0x3333 };
enum { TRAP_LOOP_REPEATS = 1000, REGISTER_SP = 2 };

void stop_machine(tandem_machine_t *machine, tandem_stop_reason_t reason, uint64_t pc,
                  uint64_t status) {
    if (machine->stop.reason == TANDEM_RUNNING)
        machine->stop = (tandem_stop_t){.reason = reason, .pc = pc, .status = status};
}

void stop_if_finished(tandem_machine_t *machine, const tandem_retirement_t *store) {
    if (store->mem_addr != FINISHER_BASE) return;
    uint16_t command = store->mem_wdata, code = store->mem_wdata >> 16;
    if (command == FINISHER_PASS) stop_machine(machine, TANDEM_STOP_FINISHER, store->pc, 0);
    // A failure must not read as success, even with a code of 0.
    if (command == FINISHER_FAIL)
        stop_machine(machine, TANDEM_STOP_FINISHER, store->pc, code ? code : 1);
}

// Leaves out sp, which a handler that faults while saving registers moves each time round.
static uint64_t register_sum(const hart_t *hart) {
    uint64_t sum = 0;
    for (unsigned i = 1; i < 32; i++)
        if (i != REGISTER_SP) sum = sum * UINT64_C(0x100000001b3) + hart->x[i];
    return sum;
}

// What mip can come to show with no help from the guest.
static uint64_t possible_mip(const tandem_machine_t *machine) {
    const hart_t *hart = &machine->hart;
    return hart_pending(hart, devices_possible_interrupts(&machine->devices, hart->cycle));
}

static bool interrupt_can_come(const tandem_machine_t *machine) {
    return machine->hart.mie & possible_mip(machine);
}

// A trap loop is a handler whose first instruction traps, or one instruction that traps again and
// again on the same registers with no return taking the program past it. Below M mode that may be a
// kernel retrying until an interrupt comes.
void stop_if_trap_is_fatal(tandem_machine_t *machine, const tandem_stop_t *trap,
                           unsigned from_mode) {
    const hart_t *hart = &machine->hart;
    trap_history_t *history = &machine->traps;
    bool exception = !(trap->cause & CAUSE_INTERRUPT);
    bool again = exception && trap->pc == history->last.pc && trap->cause == history->last.cause &&
                 from_mode == history->mode;
    uint64_t sum = again ? register_sum(hart) : 0;

    if (!again) history->origin = history->in_handler ? history->last : *trap;
    history->repeats = again && sum == history->register_sum ? history->repeats + 1 : 0;
    bool handler_traps_at_once = again && hart->instret == history->instret;
    history->last = *trap;
    history->mode = from_mode;
    history->instret = hart->instret;
    history->register_sum = sum;
    history->in_handler = true;

    const bool keeps_trapping = history->repeats >= TRAP_LOOP_REPEATS &&
                                (from_mode == TANDEM_MODE_MACHINE || !interrupt_can_come(machine));
    // A handler for S mode that cannot be fetched is one more trap, which M mode may deal with.
    if (hart->mode == TANDEM_MODE_MACHINE &&
        memory_locate(&machine->memory, hart->pc, false) == NOT_MEMORY) {
        machine->stop = *trap;
        machine->stop.reason = TANDEM_STOP_TRAP;
    } else if (handler_traps_at_once || keeps_trapping) {
        machine->stop = history->origin;
        machine->stop.reason = TANDEM_STOP_TRAP_LOOP;
    }
}

void stop_note_return(tandem_machine_t *machine) {
    trap_history_t *history = &machine->traps;
    if (machine->hart.pc != history->last.pc) history->last = (tandem_stop_t){0};
    history->in_handler = false;
}

void stop_if_jump_is_endless(tandem_machine_t *machine, const insn_t *jump_to_itself) {
    bool changes_its_target = jump_to_itself->rd && jump_to_itself->rd == jump_to_itself->rs1;
    bool interruptible = hart_interrupts(&machine->hart, possible_mip(machine));
    if (!changes_its_target && !interruptible)
        stop_machine(machine, TANDEM_STOP_SELF_JUMP, machine->hart.pc, 0);
}

void stop_if_wfi_is_endless(tandem_machine_t *machine) {
    if (!interrupt_can_come(machine)) stop_machine(machine, TANDEM_STOP_WFI, machine->hart.pc, 0);
}
