#include "tandem/checker.h"

#include <inttypes.h>
#include <stdlib.h>

#include "isa/csr.h"
#include "isa/step.h"
#include "tandem/isa.h"

struct tandem_checker {
    tandem_machine_t *machine;
    bool trapped; // the last instruction did

    // Until a fence.i, a core may fetch what a store has overwritten. For each 4 bytes of memory,
    // the value that `epoch` had at their last store.
    uint32_t *stored_in, epoch;
};

tandem_checker_t *tandem_checker_new(tandem_machine_t *machine) {
    tandem_checker_t *checker = malloc(sizeof *checker);
    if (!checker) return NULL;
    *checker = (tandem_checker_t){
        .machine = machine, .stored_in = pages_map(memory_size(&machine->memory)), .epoch = 1};
    if (checker->stored_in) return checker;
    free(checker);
    return NULL;
}

void tandem_checker_free(tandem_checker_t *checker) {
    if (checker) pages_unmap(checker->stored_in, memory_size(&checker->machine->memory));
    free(checker);
}

static uint32_t *epoch_at(const tandem_checker_t *checker, uint64_t addr) {
    uint64_t offset = memory_locate(&checker->machine->memory, addr, false);
    return offset == NOT_MEMORY ? NULL : &checker->stored_in[offset / 4];
}

static bool may_be_stale(const tandem_checker_t *checker, uint64_t addr) {
    const uint32_t *epoch = epoch_at(checker, addr);
    return epoch && *epoch == checker->epoch;
}

static insn_t fetch(const tandem_checker_t *checker, const tandem_rvfi_t *rvfi) {
    tandem_machine_t *machine = checker->machine;
    uint64_t low = machine->hart.pc, high = low + 2;
    fault_t fault = mmu_translate(machine, &low, ACCESS_FETCH);
    if (fault || !epoch_at(checker, low))
        return fault == FAULT_PAGE ? fetch_page_fault(0) : fetch_fault(0);
    if (!may_be_stale(checker, low) &&
        !(tandem_machine_translate(machine, &high) && may_be_stale(checker, high)))
        return mmu_fetch(machine, machine->hart.pc, mmu_translate);

    high = machine->hart.pc + 2;
    if (insn_length(rvfi->insn) == 4 &&
        ((fault = mmu_translate(machine, &high, ACCESS_FETCH)) || !epoch_at(checker, high)))
        return fault == FAULT_PAGE ? fetch_page_fault(2) : fetch_fault(2);
    return decode_for(&machine->config, rvfi->insn);
}

static bool is_cores_own(unsigned csr) {
    const unsigned block = csr - csr % COUNTERS;
    const bool is_counter = block == CSR_mcycle || block == CSR_cycle;
    return (is_counter && csr % COUNTERS != COUNTER_INSTRET) || csr == CSR_mip || csr == CSR_sip ||
           csr == CSR_misa || (csr >= CSR_mvendorid && csr <= CSR_mconfigptr);
}

static void step_device(tandem_machine_t *machine, const insn_t *insn, uint64_t addr,
                        const tandem_rvfi_t *rvfi, tandem_retirement_t *expected) {
    hart_t *hart = &machine->hart;
    const bool loads = kind_loads(insn->kind);
    if (rvfi->trap) {
        step_fault(machine, insn, FAULT_ACCESS, expected);
        return;
    }
    *expected = (tandem_retirement_t){.insn = insn->bits, .rd = insn->rd, .mem_read = loads};
    describe_access(expected, insn, addr);
    if (!loads) describe_store(expected, hart->x[insn->rs2]);
    if (insn->rd)
        hart->x[insn->rd] = expected->rd_value =
            loaded_value(insn->op, insn->size, low_bytes(rvfi->rd_wdata, insn->size));
    if (kind_is_float(insn->kind)) float_note_result(hart, insn->kind, 0);
    hart->pc += insn->length;
    hart->instret++;
}

static void step_as_told(tandem_checker_t *checker, const insn_t *insn, const tandem_rvfi_t *rvfi,
                         tandem_retirement_t *expected) {
    tandem_machine_t *machine = checker->machine;
    uint64_t addr = step_address(&machine->hart, insn);
    const bool accesses = step_translates(machine, insn);
    const fault_t fault = accesses ? mmu_translate(machine, &addr, insn_access(insn)) : FAULT_NONE;
    if (fault) {
        step_fault(machine, insn, fault, expected);
        return;
    }
    if (insn->kind == KIND_SC && !rvfi->trap && !rvfi->mem_wmask) machine->hart.reserved = false;
    if (accesses && !kind_is_atomic(insn->kind) &&
        memory_locate(&machine->memory, addr, kind_stores(insn->kind)) == NOT_MEMORY) {
        step_device(machine, insn, addr, rvfi, expected);
        return;
    }
    const bool copies = insn->kind == KIND_CSR && is_cores_own(insn->imm);
    step_at(machine, insn, addr, copies ? &rvfi->rd_wdata : NULL, expected);
    if (insn->op == OP_fence_i) checker->epoch++;
    if (expected->mem_write)
        for (unsigned i = 0; i < 1U << insn->size; i += 4)
            *epoch_at(checker, addr + i) = checker->epoch;
}

typedef struct {
    const char *what; // null if there is none
    uint64_t expected, actual;
} difference_t;

static void compare(difference_t *first, const char *what, uint64_t expected, uint64_t actual) {
    if (!first->what && expected != actual) *first = (difference_t){what, expected, actual};
}

// A core may give the address of the access or of its word, virtual or physical, and may read more
// than it needs.
static void compare_access(difference_t *first, const tandem_retirement_t *expected,
                           uint64_t virtual_addr, const tandem_rvfi_t *rvfi) {
    const uint64_t lane =
        earlier(virtual_addr - rvfi->mem_addr, expected->mem_addr - rvfi->mem_addr);
    const bool accesses = expected->mem_read || expected->mem_write;
    if (accesses && lane > expected->mem_addr % 8) {
        compare(first, "mem_addr", virtual_addr, rvfi->mem_addr);
        return;
    }
    const unsigned mask = accesses ? ((1U << (1U << expected->mem_size)) - 1) << lane : 0;
    compare(first, "mem_wmask", expected->mem_write ? mask : 0, rvfi->mem_wmask);
    if (expected->mem_read) compare(first, "mem_rmask", mask, rvfi->mem_rmask & mask);
    if (expected->mem_write)
        compare(first, "mem_wdata", expected->mem_wdata,
                low_bytes(rvfi->mem_wdata >> 8 * lane, expected->mem_size));
}

bool tandem_check(tandem_checker_t *checker, const tandem_rvfi_t *rvfi, tandem_error_t *error) {
    tandem_machine_t *machine = checker->machine;
    const hart_t *hart = &machine->hart;
    difference_t first = {0};
    if (rvfi->intr && !checker->trapped) {
        const unsigned cause = rvfi->interrupt % 16;
        compare(&first, "intr", hart_interrupts(hart, 1U << cause) != 0, true);
        step_enter_handler(machine, CAUSE_INTERRUPT | cause, 0);
    }

    const uint64_t pc = hart->pc, number = hart->cycle;
    const insn_t insn = fetch(checker, rvfi);
    const uint64_t virtual_addr = step_address(hart, &insn);
    tandem_retirement_t expected;
    step_as_told(checker, &insn, rvfi, &expected);
    machine->hart.cycle++;
    checker->trapped = expected.trap;

    compare(&first, "pc_rdata", pc, rvfi->pc_rdata);
    if (insn.op != OP_fetch_fault && insn.op != OP_fetch_page_fault)
        compare(&first, "insn", insn.bits, rvfi->insn);
    compare(&first, "trap", expected.trap, rvfi->trap);
    if (!expected.trap) {
        const bool writes_f = expected.rd >= TANDEM_FIRST_F;
        compare(&first, "rd_addr", writes_f ? 0 : expected.rd, rvfi->rd_addr);
        if (!writes_f) compare(&first, "rd_wdata", expected.rd_value, rvfi->rd_wdata);
        compare_access(&first, &expected, virtual_addr, rvfi);
    }
    if (first.what)
        snprintf(error->text, sizeof error->text,
                 "rvfi_%s is 0x%" PRIx64 " and should be 0x%" PRIx64 ", in retirement %" PRIu64
                 ": %s at 0x%" PRIx64,
                 first.what, first.actual, first.expected, number,
                 tandem_disassemble(insn.bits, pc).text, pc);
    return !first.what;
}
