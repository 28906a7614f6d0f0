// Keeps a machine in the state that another core's retirements describe.
#include "isa/csr.h"
#include "isa/step.h"

static void follow_store(tandem_machine_t *machine, const tandem_retirement_t *store) {
    machine->devices.uart.host = NULL;
    if (!misaligned(store->mem_addr, store->mem_size)) step_store(machine, store, NULL);
}

tandem_stop_reason_t tandem_machine_follow(tandem_machine_t *machine,
                                           const tandem_retirement_t *retired, uint64_t cycle) {
    hart_t *hart = &machine->hart;
    hart->cycle = cycle;
    hart->pc = retired->pc;
    if (retired->trap) {
        step_enter_handler(machine, retired->cause, retired->tval);
    } else {
        const insn_t *insn = decode(&machine->decoder, retired->insn);
        hart->pc = next_pc(insn, retired->pc, hart->x[insn->rs1], hart->x[insn->rs2]);
        if (retired->rd % X_DISCARD) hart->x[retired->rd % X_DISCARD] = retired->rd_value;
        if (kind_is_float(insn->kind)) float_note_result(hart, insn->kind, retired->fflags);
        if (retired->mem_write) follow_store(machine, retired);
        if (hart->pc == retired->pc) stop_if_jump_is_endless(machine, insn);
        if (insn_leaves_handler(insn)) step_leave_handler(machine, insn->op);
        if (retired->csr_write) csr_write(machine, retired->csr, retired->csr_value);
        hart->instret++;
    }
    machine_observe(machine, retired);
    hart->cycle++;
    return machine->stop.reason;
}

bool tandem_machine_follow_idle(tandem_machine_t *machine, uint64_t cycle) {
    hart_t *hart = &machine->hart;
    hart->cycle = cycle;
    bool waiting =
        machine_has_settled(machine) && mmu_peek_instruction(machine, hart->pc).op == OP_wfi;
    if (waiting) stop_if_wfi_is_endless(machine);
    hart->cycle++;
    return waiting;
}

void tandem_machine_follow_end_of_input(tandem_machine_t *machine) {
    machine->devices.uart.input = TANDEM_INPUT_END;
}
