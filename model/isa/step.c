// System and CSR instructions, atomics and device accesses.
#include "isa/step.h"

#include "isa/csr.h"
#include "soc/bus.h"
#include "soc/peripheral.h"

typedef struct {
    bool raised;
    uint64_t cause, tval;
} exception_t;

static const exception_t NO_EXCEPTION = {0};

static exception_t exception(uint64_t cause, uint64_t tval) {
    return (exception_t){true, cause, tval};
}

// A pipeline has made the access already.
static const tandem_peripheral_reply_t *ask_peripheral(tandem_machine_t *machine,
                                                       tandem_bus_request_t request, bool early) {
    return early ? &machine->devices.peripheral_reply
                 : peripheral_access(machine, request, TANDEM_UNTIMED);
}

bool step_store(tandem_machine_t *machine, const tandem_retirement_t *store,
                const uint64_t *early) {
    const uint64_t addr = store->mem_addr, offset = memory_locate(&machine->memory, addr, true);
    if (offset != NOT_MEMORY) {
        write_bytes(machine->memory.bytes + offset, store->mem_size, store->mem_wdata);
        if (machine_is_tohost(machine, addr)) tohost_serve(machine, store->pc);
        return true;
    }
    if (peripheral_takes(machine, addr, store->mem_size))
        return !ask_peripheral(machine, bus_single(true, addr, store->mem_size, store->mem_wdata),
                               early)
                    ->error;
    if (!devices_answer(&machine->devices, addr)) return false;
    if (!early)
        devices_write(&machine->devices, addr, store->mem_size, store->mem_wdata,
                      machine->hart.cycle);
    stop_if_finished(machine, store);
    return true;
}

static exception_t load_outside_memory(tandem_machine_t *machine, const insn_t *insn, uint64_t addr,
                                       const uint64_t *early, tandem_retirement_t *retired) {
    if (misaligned(addr, insn->size)) return exception(CAUSE_LOAD_MISALIGNED, addr);
    uint64_t bytes;
    if (peripheral_takes(machine, addr, insn->size)) {
        const tandem_peripheral_reply_t *reply =
            ask_peripheral(machine, bus_single(false, addr, insn->size, 0), early);
        if (reply->error) return exception(CAUSE_LOAD_ACCESS, addr);
        bytes = reply->data;
    } else if (devices_answer(&machine->devices, addr)) {
        bytes =
            early ? *early : devices_read(&machine->devices, addr, insn->size, machine->hart.cycle);
    } else {
        return exception(CAUSE_LOAD_ACCESS, addr);
    }
    describe_access(retired, insn, addr);
    retired->mem_read = true;
    retired->rd_value = loaded_value(insn->op, insn->size, bytes);
    return NO_EXCEPTION;
}

static exception_t any_store(tandem_machine_t *machine, const insn_t *insn, uint64_t addr,
                             const uint64_t *early, tandem_retirement_t *retired) {
    if (misaligned(addr, insn->size)) return exception(CAUSE_STORE_MISALIGNED, addr);
    describe_access(retired, insn, addr);
    describe_store(retired, machine->hart.x[insn->rs2]);
    return step_store(machine, retired, early) ? NO_EXCEPTION : exception(CAUSE_STORE_ACCESS, addr);
}

// Atomics reach memory only.
static exception_t atomic(tandem_machine_t *machine, const insn_t *insn, uint64_t addr,
                          tandem_retirement_t *retired) {
    hart_t *hart = &machine->hart;
    const bool writes = insn->kind != KIND_LR;
    if (misaligned(addr, insn->size))
        return exception(writes ? CAUSE_STORE_MISALIGNED : CAUSE_LOAD_MISALIGNED, addr);
    if (insn->kind == KIND_SC) {
        bool holds = hart_holds_reservation(hart, addr);
        hart->reserved = false;
        retired->rd_value = !holds;
        return holds ? any_store(machine, insn, addr, NULL, retired) : NO_EXCEPTION;
    }
    uint64_t offset = memory_locate(&machine->memory, addr, writes);
    if (offset == NOT_MEMORY)
        return exception(writes ? CAUSE_STORE_ACCESS : CAUSE_LOAD_ACCESS, addr);
    uint64_t old = read_bytes(machine->memory.bytes + offset, insn->size);
    describe_access(retired, insn, addr);
    retired->mem_read = true;
    retired->rd_value = loaded_value(insn->op, insn->size, old);
    if (writes) {
        describe_store(retired, amo_result(insn->op, insn->size, old, hart->x[insn->rs2]));
        step_store(machine, retired, NULL);
    } else {
        hart_reserve(hart, addr);
    }
    return NO_EXCEPTION;
}

bool step_read_csr(const tandem_machine_t *machine, const insn_t *insn, uint64_t *value) {
    if (csr_is_float(insn->imm) && !(machine->hart.mstatus & MSTATUS_FS)) return false;
    return !(insn_writes_csr(insn) && csr_is_read_only(insn->imm)) &&
           csr_mode_allows(&machine->hart, insn->imm) &&
           tandem_machine_csr(machine, insn->imm, value);
}

bool step_csr(tandem_machine_t *machine, const insn_t *insn, const uint64_t *early,
              tandem_retirement_t *retired) {
    uint64_t old;
    if (!step_read_csr(machine, insn, &old)) return false;
    if (early) old = *early;
    retired->rd_value = old;
    if (!insn_writes_csr(insn)) return true;

    // The PLIC's line shows in SEIP, but must not be latched there.
    if (insn->imm == CSR_mip) old = machine->hart.mip_written;
    uint64_t rs1 = machine->hart.x[insn->rs1], immediate = field(insn->bits, 19, 15), value;
    switch (insn->op) {
    case OP_csrrw: value = rs1; break;
    case OP_csrrs: value = old | rs1; break;
    case OP_csrrc: value = old & ~rs1; break;
    case OP_csrrwi: value = immediate; break;
    case OP_csrrsi: value = old | immediate; break;
    default: value = old & ~immediate;
    }
    retired->csr_write = true;
    retired->csr = insn->imm;
    retired->csr_value = csr_write(machine, insn->imm, value);
    return true;
}

// Whether an instruction of S mode is allowed, given the bit of mstatus that takes it from S.
static bool supervisor_may(const hart_t *hart, uint64_t trapped_by) {
    return hart->mode == TANDEM_MODE_MACHINE ||
           (hart->mode == TANDEM_MODE_SUPERVISOR && !(hart->mstatus & trapped_by));
}

bool step_is_legal(const tandem_machine_t *machine, const insn_t *insn) {
    const hart_t *hart = &machine->hart;
    uint64_t unused;
    switch (insn->op) {
    case OP_illegal: return false;
    case OP_mret: return hart->mode == TANDEM_MODE_MACHINE;
    case OP_sret: return supervisor_may(hart, MSTATUS_TSR);
    case OP_sfence_vma: return supervisor_may(hart, MSTATUS_TVM);
    case OP_wfi: return supervisor_may(hart, MSTATUS_TW);
    default:
        return insn->kind == KIND_CSR ? step_read_csr(machine, insn, &unused)
                                      : float_allowed(hart, insn);
    }
}

static exception_t system_exception(const tandem_machine_t *machine, const insn_t *insn) {
    const uint64_t pc = machine->hart.pc;
    if (!step_is_legal(machine, insn)) return exception(CAUSE_ILLEGAL_INSTRUCTION, insn->bits);
    switch (insn->op) {
    case OP_fetch_page_fault: return exception(CAUSE_FETCH_PAGE, pc + insn->imm);
    case OP_fetch_fault: return exception(CAUSE_FETCH_ACCESS, pc + insn->imm);
    case OP_ecall: return exception(CAUSE_USER_ECALL + machine->hart.mode, 0);
    case OP_ebreak: return exception(CAUSE_BREAKPOINT, pc);
    default: return NO_EXCEPTION;
    }
}

bool step_rare(tandem_machine_t *machine, const insn_t *insn, uint64_t addr, const uint64_t *early,
               tandem_retirement_t *retired) {
    hart_t *hart = &machine->hart;
    exception_t outcome;
    switch (insn->kind) {
    case KIND_FLOAT_LOAD:
    case KIND_LOAD: outcome = load_outside_memory(machine, insn, addr, early, retired); break;
    case KIND_FLOAT_STORE:
    case KIND_STORE: outcome = any_store(machine, insn, addr, early, retired); break;
    case KIND_LR:
    case KIND_SC:
    case KIND_AMO: outcome = atomic(machine, insn, addr, retired); break;
    case KIND_CSR:
        outcome = step_csr(machine, insn, early, retired)
                      ? NO_EXCEPTION
                      : exception(CAUSE_ILLEGAL_INSTRUCTION, insn->bits);
        break;
    default: outcome = system_exception(machine, insn);
    }
    if (outcome.raised) {
        if (outcome.cause >= CAUSE_LOAD_MISALIGNED && outcome.cause <= CAUSE_STORE_ACCESS)
            outcome.tval = step_address(hart, insn); // virtual, where `addr` is physical
        step_trap(machine, outcome.cause, outcome.tval, insn->bits, retired);
    } else if (insn_leaves_handler(insn)) {
        step_leave_handler(machine, insn->op);
        retired->csr_write = true;
        retired->csr = CSR_mstatus;
        retired->csr_value = csr_mstatus(machine);
    } else {
        hart->pc += insn->length;
    }
    return !outcome.raised;
}
