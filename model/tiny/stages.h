// What each stage of `tiny` decides in one cycle. The ISA model runs an instruction in MEM.
#ifndef MODEL_TINY_STAGES_H
#define MODEL_TINY_STAGES_H

#include "isa/step.h"
#include "tiny/core.h"

enum { MULW_CYCLES = 2, MUL_CYCLES = 4, MULH_CYCLES = 8, DIVIDE_BASE_CYCLES = 3 };

// An illegal instruction, which a forbidden CSR access is too, waits for the sources of its opcode.
static inline void check_legality(const tandem_machine_t *machine, insn_t *insn) {
    enum { LOAD = 0x03, OP_IMM = 0x13, OP_IMM_32 = 0x1b, JALR = 0x67, SYSTEM = 0x73 };
    enum { STORE = 0x23, OP = 0x33, OP_32 = 0x3b, BRANCH = 0x63 };
    uint64_t unused;
    if (insn->kind == KIND_CSR && step_read_csr(machine, insn, &unused)) return;

    const uint32_t bits = insn->bits, opcode = field(bits, 6, 0);
    const bool two = opcode == STORE || opcode == OP || opcode == OP_32 || opcode == BRANCH;
    const bool one = opcode == LOAD || opcode == OP_IMM || opcode == OP_IMM_32 || opcode == JALR ||
                     (opcode == SYSTEM && field(bits, 14, 12) < 4);
    *insn = (insn_t){.op = OP_illegal,
                     .bits = bits,
                     .length = insn->length,
                     .rs1 = one || two ? field(bits, 19, 15) : 0,
                     .rs2 = two ? field(bits, 24, 20) : 0};
}

// IF: reads the instruction at the next pc.
ALWAYS_INLINE flight_t *fetch(core_t *core, tandem_machine_t *machine) {
    const uint64_t pc = core->next_pc, offset = pc - TANDEM_RAM_BASE;
    flight_t *flight = &core->flights[core->newest % FLIGHTS];
    *flight = (flight_t){.pc = (uint32_t)pc};
    if (LIKELY(offset <= machine->memory.ram_bytes - 4)) {
        const uint32_t bits = read_bytes(machine->memory.bytes + offset, 2);
        flight->insn = *decode(&machine->decoder, insn_length(bits) == 4 ? bits : bits & 0xffff);
    } else {
        flight->insn = machine_fetch(machine, pc);
        if (flight->insn.op == OP_fetch_fault) flight->insn.length += flight->insn.imm;
    }

    if (UNLIKELY(flight->insn.kind == KIND_CSR || flight->insn.op == OP_illegal))
        check_legality(machine, &flight->insn);
    return flight;
}

ALWAYS_INLINE bool needs(const insn_t *reader, const insn_t *writer) {
    return writer->rd && (writer->rd == reader->rs1 || writer->rd == reader->rs2);
}

ALWAYS_INLINE bool has_result_after_memory(const insn_t *insn) {
    return (1 << KIND_LOAD | 1 << KIND_CSR | 1 << KIND_JAL | 1 << KIND_JALR) >> insn->kind & 1;
}

// ID: whether its instruction must wait for an operand.
ALWAYS_INLINE stall_t data_hazard(const core_t *core, const tandem_config_t *config) {
    const insn_t *id = &core->stage[DECODE]->insn, *ex = &core->stage[EXECUTE]->insn,
                 *mem = &core->stage[MEMORY]->insn;
    if (LIKELY(config->forwarding == TANDEM_FORWARDING_ON)) {
        if (!has_result_after_memory(ex) || !needs(id, ex)) return STALL_NONE;
        return ex->kind == KIND_LOAD ? STALL_LOAD_USE : STALL_RESULT_USE;
    }
    if ((needs(id, ex) && ex->kind == KIND_LOAD) || (needs(id, mem) && mem->kind == KIND_LOAD))
        return STALL_LOAD_USE;
    return needs(id, ex) || needs(id, mem) ? STALL_RESULT_USE : STALL_NONE;
}

static inline unsigned division_cycles(op_t op) {
    const bool word = op == OP_divw || op == OP_divuw || op == OP_remw || op == OP_remuw;
    const bool remainder = op == OP_rem || op == OP_remu || op == OP_remw || op == OP_remuw;
    return DIVIDE_BASE_CYCLES + (word ? 32 : 64) * (remainder ? 2 : 1);
}

static inline unsigned busy_cycles(const tandem_machine_t *machine, const insn_t *insn) {
    if (insn->kind == KIND_DIV) return division_cycles(insn->op);
    if (machine->config.multiplier_latency) return machine->config.multiplier_latency - 1;
    return insn->kind == KIND_MULH ? MULH_CYCLES : insn->op == OP_mulw ? MULW_CYCLES : MUL_CYCLES;
}

// EX, in a cycle in which MEM neither is held nor flushes: why its instruction is busy, if it is.
ALWAYS_INLINE stall_t execute(core_t *core, tandem_machine_t *machine, uint64_t cycle) {
    const unsigned slow = 1 << KIND_MUL | 1 << KIND_MULH | 1 << KIND_DIV | 1 << KIND_WAIT;
    const uint64_t pending = core->mip_before & machine->hart.mie;
    flight_t *flight = core->stage[EXECUTE];
    const insn_t *insn = &flight->insn;
    if (LIKELY(!pending && !(slow >> insn->kind & 1)) || flight->bubble) return STALL_NONE;

    if (!core->busy_until) {
        if (machine->hart.mstatus & MSTATUS_MIE) flight->interrupts = pending;
        if (flight->interrupts || !(slow >> insn->kind & 1) || insn->op == OP_fence_i)
            return STALL_NONE;
        core->busy_until = insn->op == OP_wfi ? NEVER : cycle + busy_cycles(machine, insn);
    }
    if (insn->op == OP_wfi ? pending : cycle == core->busy_until) {
        core->busy_until = 0;
        core->asleep = false;
        return STALL_NONE;
    }
    if (insn->op != OP_wfi) return insn->kind == KIND_DIV ? STALL_DIVIDE : STALL_MULTIPLY;
    core->asleep = machine_has_settled(machine);
    if (core->asleep) stop_if_wfi_is_endless(machine);
    return STALL_WFI;
}

// MEM: whether its load or store is held for the bus. A request that it makes is put in `request`.
ALWAYS_INLINE bool waits_for_bus(core_t *core, const tandem_machine_t *machine, uint64_t cycle,
                                 tandem_bus_request_t *request) {
    const flight_t *flight = core->stage[MEMORY];
    const insn_t *insn = &flight->insn;
    const uint64_t base = machine->hart.x[insn->rs1], addr = base + insn->imm;
    const bool write = insn->kind == KIND_STORE;
    if (LIKELY(memory_locate(&machine->memory, addr, write) != NOT_MEMORY)) return false;
    if (flight->interrupts || misaligned(addr, insn->size) || base >> 32) return false;

    if (!core->reply_cycle) {
        *request = bus_single(write, (uint32_t)addr, insn->size, machine->hart.x[insn->rs2]);
        core->reply_cycle = bus_request(&core->bus, request, cycle).last_reply;
    }
    if (cycle == core->reply_cycle) core->reply_cycle = 0;
    return core->reply_cycle;
}

// MEM: retires its instruction, or traps. A flush's target is the hart's pc afterwards.
ALWAYS_INLINE flush_t retire(core_t *core, tandem_machine_t *machine,
                             tandem_retirement_t *retired) {
    const flight_t *flight = core->stage[MEMORY];
    const insn_t *insn = &flight->insn;
    const hart_t *hart = &machine->hart;
    if (UNLIKELY(flight->interrupts)) {
        step_trap(machine, interrupt_cause(flight->interrupts), 0, 0, retired);
        return FLUSH_TRAP;
    }
    if (kind_computes(insn->kind)) {
        step(machine, insn, NULL, retired);
        return FLUSH_NONE;
    }
    if (insn->kind == KIND_BRANCH) {
        const bool taken = branch_taken(insn->op, hart->x[insn->rs1], hart->x[insn->rs2]);
        step(machine, insn, NULL, retired);
        core->retired[KIND_BRANCH]++;
        return taken == flight->predicted ? FLUSH_NONE : FLUSH_MISPREDICT;
    }
    step(machine, insn, is_access(insn) ? &core->bus.device_value : NULL, retired);
    if (UNLIKELY(retired->trap)) return FLUSH_TRAP;
    core->retired[insn->kind]++;
    if (is_access(insn))
        return retired->mem_write && machine_is_tohost(machine, retired->mem_addr) ? FLUSH_TOHOST
                                                                                   : FLUSH_NONE;
    if (kind_transfers(insn->kind))
        return flight->predicted && !(hart->pc >> 63) ? FLUSH_NONE : FLUSH_JUMP;
    if (insn->op == OP_mret) return FLUSH_MRET;
    if (insn->op == OP_fence_i) return FLUSH_FENCE_I;
    return retired->csr_write ? FLUSH_CSR_WRITE : FLUSH_NONE;
}

#endif
