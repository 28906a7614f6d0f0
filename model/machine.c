#include <stdlib.h>

#include "isa/blocks.h"
#include "isa/csr.h"
#include "machine_state.h"

tandem_machine_t *tandem_machine_new(const tandem_config_t *config, const tandem_host_t *host) {
    tandem_machine_t *machine = calloc(1, sizeof *machine);
    if (!machine) return NULL;
    machine->config = *config;
    machine->host = *host;
    machine->hart.pc = TANDEM_ROM_BASE;
    machine->hart.mode = TANDEM_MODE_MACHINE;
    machine->hart.menvcfg = ENVCFG_ADUE;
    csr_set_mstatus(machine, 0);
    devices_init(machine);
    decoder_init(&machine->decoder, &machine->config);
    if (memory_init(&machine->memory, config)) machine->blocks = blocks_new(&machine->memory);
    if (machine->blocks) return machine;
    tandem_machine_free(machine);
    return NULL;
}

void tandem_machine_free(tandem_machine_t *machine) {
    if (!machine) return;
    blocks_free(machine->blocks, &machine->memory);
    memory_free(&machine->memory);
    free(machine);
}

uint8_t *tandem_machine_memory(tandem_machine_t *machine, uint64_t addr, uint64_t size) {
    uint64_t span = size ? size - 1 : 0;
    uint64_t first = memory_locate(&machine->memory, addr, false);
    uint64_t last = memory_locate(&machine->memory, addr + span, false);
    bool one_region =
        first != NOT_MEMORY && last != NOT_MEMORY && last >= first && last - first == span;
    return one_region ? machine->memory.bytes + first : NULL;
}

insn_t machine_fetch(tandem_machine_t *machine, uint64_t pc) {
    const memory_t *memory = &machine->memory;
    uint64_t offset = memory_locate(memory, pc, false);
    if (offset == NOT_MEMORY) return fetch_fault(0);
    uint32_t bits = read_bytes(memory->bytes + offset, 1);
    if (insn_length(bits) == 4) {
        offset = memory_locate(memory, pc + 2, false);
        if (offset == NOT_MEMORY) return fetch_fault(2);
        bits |= read_bytes(memory->bytes + offset, 1) << 16;
    }
    return *decode(&machine->decoder, bits);
}

void tandem_machine_set_pc(tandem_machine_t *machine, uint64_t pc) {
    machine->hart.pc = pc & ~UINT64_C(1);
    machine->waiting = false;
}

void tandem_machine_set_host_words(tandem_machine_t *machine, uint64_t tohost, uint64_t fromhost) {
    machine->tohost = tandem_machine_memory(machine, tohost, 8) ? tohost : 0;
    machine->fromhost = tandem_machine_memory(machine, fromhost, 8) ? fromhost : 0;
}

uint64_t tandem_machine_pc(const tandem_machine_t *machine) {
    return machine->hart.pc;
}

uint64_t tandem_machine_register(const tandem_machine_t *machine, unsigned number) {
    return machine->hart.x[number % X_DISCARD];
}

const uint64_t *tandem_machine_registers(const tandem_machine_t *machine) {
    return machine->hart.x;
}

uint64_t tandem_machine_cycles(const tandem_machine_t *machine) {
    return machine->hart.cycle;
}

uint64_t tandem_machine_instret(const tandem_machine_t *machine) {
    return machine->hart.instret;
}

const tandem_stop_t *tandem_machine_stop(const tandem_machine_t *machine) {
    return &machine->stop;
}
