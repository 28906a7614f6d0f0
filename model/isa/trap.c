// Entering and leaving handlers.
#include "isa/csr.h"
#include "isa/step.h"

static uint64_t with_bit(uint64_t word, uint64_t bit, bool set) {
    return set ? word | bit : word & ~bit;
}

static bool is_delegated(const hart_t *hart, uint64_t cause) {
    const uint64_t delegated = cause & CAUSE_INTERRUPT ? hart->mideleg : hart->medeleg;
    return hart->mode != TANDEM_MODE_MACHINE && delegated >> cause % 64 & 1;
}

static uint64_t handler_address(uint64_t tvec, uint64_t cause) {
    const bool vectored = tvec & 1 && cause & CAUSE_INTERRUPT;
    return sext((tvec & ~UINT64_C(3)) + (vectored ? 4 * (cause & ~CAUSE_INTERRUPT) : 0),
                VECTOR_BITS);
}

void step_enter_handler(tandem_machine_t *machine, uint64_t cause, uint64_t tval) {
    hart_t *hart = &machine->hart;
    const tandem_stop_t trap = {.pc = hart->pc, .cause = cause, .tval = tval};
    const uint64_t from = hart->mode;
    uint64_t status = hart->mstatus;
    if (is_delegated(hart, cause)) {
        hart->sepc = hart->pc;
        hart->scause = cause;
        hart->stval = tval;
        status = with_bit(status, MSTATUS_SPIE, status & MSTATUS_SIE) & ~MSTATUS_SIE;
        hart->mstatus = with_bit(status, MSTATUS_SPP, from == TANDEM_MODE_SUPERVISOR);
        hart->mode = TANDEM_MODE_SUPERVISOR;
        hart->pc = handler_address(hart->stvec, cause);
    } else {
        hart->mepc = hart->pc;
        hart->mcause = cause;
        hart->mtval = tval;
        status = with_bit(status, MSTATUS_MPIE, status & MSTATUS_MIE) & ~MSTATUS_MIE;
        hart->mstatus = (status & ~MSTATUS_MPP) | from << MSTATUS_MPP_SHIFT;
        hart->mode = TANDEM_MODE_MACHINE;
        hart->pc = handler_address(hart->mtvec, cause);
    }
    hart->reserved = false;
    stop_if_trap_is_fatal(machine, &trap, from);
}

void step_leave_handler(tandem_machine_t *machine, op_t op) {
    hart_t *hart = &machine->hart;
    uint64_t status = hart->mstatus;
    if (op == OP_mret) {
        hart->mode = hart_mpp(hart);
        hart->pc = hart->mepc;
        status = with_bit(status, MSTATUS_MIE, status & MSTATUS_MPIE) | MSTATUS_MPIE;
        status &= ~MSTATUS_MPP;
    } else {
        hart->mode = status & MSTATUS_SPP ? TANDEM_MODE_SUPERVISOR : TANDEM_MODE_USER;
        hart->pc = hart->sepc;
        status = with_bit(status, MSTATUS_SIE, status & MSTATUS_SPIE) | MSTATUS_SPIE;
        status &= ~MSTATUS_SPP;
    }
    csr_set_mstatus(machine, hart->mode == TANDEM_MODE_MACHINE ? status : status & ~MSTATUS_MPRV);
    hart->reserved = false;
    stop_note_return(machine);
}

void step_trap(tandem_machine_t *machine, uint64_t cause, uint64_t tval, uint32_t bits,
               tandem_retirement_t *retired) {
    *retired = (tandem_retirement_t){.valid = true,
                                     .trap = true,
                                     .mode = machine->hart.mode,
                                     .pc = machine->hart.pc,
                                     .insn = bits,
                                     .cause = cause,
                                     .tval = tval};
    step_enter_handler(machine, cause, tval);
}

void step_fault(tandem_machine_t *machine, const insn_t *insn, fault_t fault,
                tandem_retirement_t *retired) {
    const bool loads = insn_access(insn) == ACCESS_LOAD;
    const uint64_t cause = fault == FAULT_PAGE ? (loads ? CAUSE_LOAD_PAGE : CAUSE_STORE_PAGE)
                                               : (loads ? CAUSE_LOAD_ACCESS : CAUSE_STORE_ACCESS);
    step_trap(machine, cause, step_address(&machine->hart, insn), insn->bits, retired);
}
