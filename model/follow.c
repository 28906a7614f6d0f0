// Keeps a machine in the state that another core's retirements describe.
#include "isa/csr.h"
#include "isa/step.h"
#include "soc/peripheral.h"

static int no_input(void *context) {
    (void)context;
    return TANDEM_INPUT_NOT_YET;
}

// The other core's UART does the talking.
static const tandem_host_t silent_host = {.console_read = no_input};

static void follow_device_read(tandem_machine_t *machine, const tandem_retirement_t *load) {
    uart_t *uart = &machine->devices.uart;
    devices_follow_read(&machine->devices, load->mem_addr, load->mem_size, load->rd_value,
                        machine->hart.cycle);
    if (uart->input != TANDEM_INPUT_NOT_YET || !machine->has_later_input) return;
    uart->input = machine->later_input;
    machine->has_later_input = false;
}

static void follow_store(tandem_machine_t *machine, const tandem_retirement_t *store) {
    if (peripheral_takes(machine, store->mem_addr, store->mem_size)) return;
    if (!misaligned(store->mem_addr, store->mem_size)) step_store(machine, store, NULL);
}

// A PMP address and mip keep bits that need not show in what they read back.
static void follow_csr_write(tandem_machine_t *machine, const insn_t *insn,
                             const tandem_retirement_t *retired) {
    if (csr_is_pmp(retired->csr) || retired->csr == CSR_mip)
        step_csr(machine, insn, NULL, &(tandem_retirement_t){0});
    else
        csr_write(machine, retired->csr, retired->csr_value);
}

tandem_stop_reason_t tandem_machine_follow(tandem_machine_t *machine,
                                           const tandem_retirement_t *retired, uint64_t cycle) {
    hart_t *hart = &machine->hart;
    hart->cycle = cycle;
    hart->pc = retired->pc;
    machine->devices.uart.host = &silent_host;
    if (retired->trap) {
        step_enter_handler(machine, retired->cause, retired->tval);
    } else {
        const insn_t *insn = decode(&machine->decoder, retired->insn);
        hart->pc = next_pc(insn, retired->pc, hart->x[insn->rs1], hart->x[insn->rs2]);
        hart->data_address = step_address(hart, insn);
        if (retired->mem_read && !in_memory_region(retired->mem_addr))
            follow_device_read(machine, retired);
        if (hart->pc == retired->pc) stop_if_jump_is_endless(machine, insn);
        if (insn_leaves_handler(insn)) step_leave_handler(machine, insn->op);
        if (retired->csr_write) follow_csr_write(machine, insn, retired);
        if (retired->rd % X_DISCARD) hart->x[retired->rd % X_DISCARD] = retired->rd_value;
        if (kind_is_float(insn->kind)) float_note_result(hart, insn->kind, retired->fflags);
        if (retired->mem_write) follow_store(machine, retired);
        hart->instret++;
    }
    machine_observe(machine, retired);
    if (machine->stop.reason == TANDEM_STOP_PAUSE) {
        devices_advance(&machine->devices, cycle);
        hart_set_lines(hart, machine->devices.conditions | machine->devices.pulses);
    }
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

void tandem_machine_follow_input(tandem_machine_t *machine, int answer) {
    uart_t *uart = &machine->devices.uart;
    if (answer == TANDEM_INPUT_NOT_YET) return;
    machine->has_later_input = uart->input >= 0;
    *(machine->has_later_input ? &machine->later_input : &uart->input) = answer;
}
