// One instruction with all its effects. The common kinds are inline, for the timing engine's sake.
//
// A pipeline reads a device or a CSR, and writes a device, some cycles before the instruction
// commits. It then passes `early`, the value that it read, and the step leaves the devices alone.
#ifndef MODEL_ISA_STEP_H
#define MODEL_ISA_STEP_H

#include "isa/float_step.h"
#include "isa/meaning.h"
#include "isa/mmu.h"

static inline bool misaligned(uint64_t addr, unsigned size) {
    return addr & ((1U << size) - 1);
}

// The virtual address of an instruction's data.
static inline uint64_t step_address(const hart_t *hart, const insn_t *insn) {
    return hart->x[insn->rs1] + insn->imm;
}

// Takes a trap in place of the instruction at the pc, and describes it in `retired`.
void step_trap(tandem_machine_t *machine, uint64_t cause, uint64_t tval, uint32_t bits,
               tandem_retirement_t *retired);

// The same, for a fault in translating the instruction's data.
void step_fault(tandem_machine_t *machine, const insn_t *insn, fault_t fault,
                tandem_retirement_t *retired);

void step_enter_handler(tandem_machine_t *machine, uint64_t cause, uint64_t tval);
void step_leave_handler(tandem_machine_t *machine, op_t op);

// Makes the aligned store that a record describes. False if nothing takes it.
bool step_store(tandem_machine_t *machine, const tandem_retirement_t *store, const uint64_t *early);

// Whether a CSR instruction may do what it asks, and if so the CSR's present value.
bool step_read_csr(const tandem_machine_t *machine, const insn_t *insn, uint64_t *value);

// A CSR instruction's read and write, but not its rd or pc. False, with nothing done, if illegal.
bool step_csr(tandem_machine_t *machine, const insn_t *insn, const uint64_t *early,
              tandem_retirement_t *retired);

// False if the instruction, in the hart's present state, raises an illegal-instruction exception.
bool step_is_legal(const tandem_machine_t *machine, const insn_t *insn);

// Whether an instruction has data, and gets as far as translating its address.
static inline bool step_translates(const tandem_machine_t *machine, const insn_t *insn) {
    return insn_access(insn) != ACCESS_NONE &&
           !misaligned(step_address(&machine->hart, insn), insn->size) &&
           step_is_legal(machine, insn);
}

// The part of step_at() that is not inline. False if it has taken a trap.
bool step_rare(tandem_machine_t *machine, const insn_t *insn, uint64_t addr, const uint64_t *early,
               tandem_retirement_t *retired);

ALWAYS_INLINE void describe_access(tandem_retirement_t *retired, const insn_t *insn,
                                   uint64_t addr) {
    retired->mem_addr = addr;
    retired->mem_size = insn->size;
}

ALWAYS_INLINE void describe_store(tandem_retirement_t *retired, uint64_t value) {
    retired->mem_write = true;
    retired->mem_wdata = low_bytes(value, retired->mem_size);
}

// Runs `insn` as the instruction at the pc, and describes it in `retired`. A wfi just retires: the
// engine does the waiting. The engine also counts the cycle and tells the observer. `addr` is the
// physical address of the data if step_translates, and otherwise step_address.
ALWAYS_INLINE void step_at(tandem_machine_t *machine, const insn_t *insn, uint64_t addr,
                           const uint64_t *early, tandem_retirement_t *retired) {
    hart_t *hart = &machine->hart;
    const memory_t *memory = &machine->memory;
    const uint64_t pc = hart->pc, rs1 = hart->x[insn->rs1], rs2 = hart->x[insn->rs2];
    uint64_t result = 0, offset;
    *retired = (tandem_retirement_t){
        .valid = true, .mode = hart->mode, .pc = pc, .insn = insn->bits, .rd = insn->rd};

    if (kind_computes(insn->kind)) {
        result = compute(insn->op, rs1, rs2 + insn->imm, pc);
        hart->pc = pc + insn->length;
    } else if (kind_transfers(insn->kind)) {
        result = pc + insn->length;
        hart->pc = next_pc(insn, pc, rs1, rs2);
        if (UNLIKELY(hart->pc == pc)) stop_if_jump_is_endless(machine, insn);
    } else if (UNLIKELY(!float_allowed(hart, insn))) {
        step_trap(machine, CAUSE_ILLEGAL_INSTRUCTION, insn->bits, insn->bits, retired);
        return;
    } else if (kind_loads(insn->kind) && !misaligned(addr, insn->size) &&
               (offset = memory_locate(memory, addr, false)) != NOT_MEMORY) {
        hart->data_address = rs1 + insn->imm;
        describe_access(retired, insn, addr);
        retired->mem_read = true;
        result = loaded_value(insn->op, insn->size, read_bytes(memory->bytes + offset, insn->size));
        hart->pc = pc + insn->length;
    } else if (kind_stores(insn->kind) && !misaligned(addr, insn->size) &&
               (offset = memory_locate(memory, addr, true)) != NOT_MEMORY &&
               !machine_is_tohost(machine, addr)) {
        hart->data_address = rs1 + insn->imm;
        describe_access(retired, insn, addr);
        describe_store(retired, rs2);
        write_bytes(memory->bytes + offset, insn->size, rs2);
        hart->pc = pc + insn->length;
    } else if (kind_computes_float(insn->kind)) {
        const tandem_float_t outcome = float_execute(hart, insn);
        result = outcome.value;
        retired->fflags = outcome.flags;
        hart->pc = pc + insn->length;
    } else {
        hart->data_address = rs1 + insn->imm;
        if (!step_rare(machine, insn, addr, early, retired)) return;
        result = retired->rd_value;
    }
    if (kind_is_float(insn->kind)) float_note_result(hart, insn->kind, retired->fflags);
    hart->x[insn->rd] = retired->rd_value = insn->rd ? result : 0;
    hart->instret++;
}

// Where nothing is translated.
ALWAYS_INLINE void step(tandem_machine_t *machine, const insn_t *insn, const uint64_t *early,
                        tandem_retirement_t *retired) {
    step_at(machine, insn, step_address(&machine->hart, insn), early, retired);
}

#endif
