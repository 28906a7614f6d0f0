// The isa engine: blocks where it can, and the single step for the rest.
#include "isa/blocks.h"
#include "isa/step.h"

// Interrupts are seen at once here: a line's one-cycle delay would be a whole instruction.
static void update_interrupts(tandem_machine_t *machine) {
    devices_t *devices = &machine->devices;
    if (machine->hart.cycle < devices->next_change) return;
    devices_advance(devices, machine->hart.cycle);
    hart_set_lines(&machine->hart, devices->conditions | devices->pulses);
}

static void translate_and_step(tandem_machine_t *machine, const insn_t *insn,
                               tandem_retirement_t *retired) {
    uint64_t addr = step_address(&machine->hart, insn);
    const fault_t fault = step_translates(machine, insn)
                              ? soft_tlb_translate(machine, &addr, insn_access(insn))
                              : FAULT_NONE;
    if (fault)
        step_fault(machine, insn, fault, retired);
    else
        step_at(machine, insn, addr, NULL, retired);
}

// Runs one cycle. A wfi or a jump to itself also uses up the cycles before `quiet_until`, in which
// nothing can end it.
static void single_step(tandem_machine_t *machine, uint64_t quiet_until) {
    hart_t *hart = &machine->hart;
    tandem_retirement_t retired;
    const uint64_t interrupts = hart_interrupts(hart, hart->mip);
    if (interrupts && !machine->waiting) {
        step_trap(machine, interrupt_cause(interrupts), 0, 0, &retired);
    } else {
        insn_t insn = mmu_fetch(machine, hart->pc, soft_tlb_translate);
        machine->waiting =
            insn.op == OP_wfi && !(hart->mip & hart->mie) && step_is_legal(machine, &insn);
        if (machine->waiting) {
            stop_if_wfi_is_endless(machine);
            hart->cycle = machine->stop.reason ? hart->cycle + 1 : quiet_until;
            return;
        }
        translate_and_step(machine, &insn, &retired);
        if (retired.mem_write) blocks_note_store(machine, retired.mem_addr, retired.mem_size);
        bool spins = hart->pc == retired.pc && kind_transfers(insn.kind) && !insn.rd;
        if (spins && !machine->stop.reason && !machine_single_steps(machine) &&
            !points_break_at(&machine->points, hart->pc)) {
            hart->instret += quiet_until - 1 - hart->cycle;
            hart->cycle = quiet_until - 1;
        }
    }
    machine_observe(machine, &retired);
    hart->cycle++;
}

tandem_stop_reason_t tandem_isa_run(tandem_machine_t *machine, uint64_t cycle_limit) {
    hart_t *hart = &machine->hart;
    machine->devices.uart.may_save_up = true;
    while (hart->cycle < cycle_limit && !machine->stop.reason) {
        update_interrupts(machine);
        // Blocks stop short of their limit, so the step that follows is before it too.
        uint64_t quiet_until = earlier(cycle_limit, machine->devices.next_change);
        if (quiet_until - hart->cycle > BLOCK_MAX_INSNS && !machine_single_steps(machine) &&
            !hart_interrupts(hart, hart->mip)) {
            const uint64_t before = hart->cycle;
            blocks_run(machine, quiet_until);
            if (UNLIKELY(machine->points.any) && hart->cycle != before)
                points_check(machine, &(tandem_retirement_t){0});
            if (machine->stop.reason) break;
        }
        single_step(machine, quiet_until);
    }
    return machine->stop.reason;
}
