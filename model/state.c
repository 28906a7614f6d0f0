// A machine's state, read and changed from outside.
#include "isa/blocks.h"
#include "isa/csr.h"

enum { HOST_PAGE_BYTES = 4096 };

// The log2 of the widest aligned access that starts a range.
static unsigned widest_access(uint64_t addr, size_t size) {
    unsigned width = 3;
    while (size < 1U << width || addr % (1U << width))
        width--;
    return width;
}

bool tandem_machine_peek(tandem_machine_t *machine, uint64_t addr, void *bytes, size_t size) {
    const uint8_t *memory = tandem_machine_memory(machine, addr, size);
    if (memory) return memcpy(bytes, memory, size);
    for (unsigned done = 0, width; done < size; done += 1U << width) {
        devices_t spare = machine->devices;
        spare.uart.host = NULL;
        width = widest_access(addr + done, size - done);
        if (!devices_answer(&machine->devices, addr + done)) return false;
        write_bytes((uint8_t *)bytes + done, width,
                    devices_read(&spare, addr + done, width, machine->hart.cycle));
    }
    return true;
}

size_t tandem_machine_peek_virtual(tandem_machine_t *machine, uint64_t addr, void *bytes,
                                   size_t size) {
    size_t done = 0;
    while (done < size) {
        uint64_t at = addr + done;
        const size_t piece = earlier(size - done, PAGE_BYTES - at % PAGE_BYTES);
        if (!tandem_machine_translate(machine, &at) ||
            !tandem_machine_peek(machine, at, (uint8_t *)bytes + done, piece))
            break;
        done += piece;
    }
    return done;
}

unsigned tandem_machine_mode(const tandem_machine_t *machine) {
    return machine->hart.mode;
}

bool tandem_machine_set_mode(tandem_machine_t *machine, uint64_t mode) {
    if (mode != TANDEM_MODE_MACHINE && (mode > TANDEM_MODE_SUPERVISOR || !machine->config.ext_s))
        return false;
    machine->hart.mode = mode;
    if (mode != TANDEM_MODE_MACHINE) machine->hart.mstatus &= ~MSTATUS_MPRV;
    return true;
}

bool tandem_machine_poke(tandem_machine_t *machine, uint64_t addr, const void *bytes, size_t size) {
    uint8_t *memory = tandem_machine_memory(machine, addr, size);
    blocks_drop(machine);
    if (memory) return memcpy(memory, bytes, size);
    for (unsigned done = 0, width; done < size; done += 1U << width) {
        width = widest_access(addr + done, size - done);
        if (!devices_answer(&machine->devices, addr + done)) return false;
        devices_write(&machine->devices, addr + done, width,
                      read_bytes((const uint8_t *)bytes + done, width), machine->hart.cycle);
        machine->devices.next_change = machine->hart.cycle;
    }
    return true;
}

bool tandem_machine_set_csr(tandem_machine_t *machine, unsigned number, uint64_t value) {
    hart_t *hart = &machine->hart;
    uint64_t old;
    if (csr_is_read_only(number) || !tandem_machine_csr(machine, number, &old)) return false;
    // As if the last instruction had written it, so that a counter reads back the same.
    hart->events_now = 0;
    hart->cycle--;
    hart->instret--;
    const bool fpu_stays_off = csr_is_float(number) && !(hart->mstatus & MSTATUS_FS);
    csr_write(machine, number, value);
    if (fpu_stays_off) hart->mstatus &= ~MSTATUS_FS;
    hart->cycle++;
    hart->instret++;
    blocks_drop(machine);
    return true;
}

void tandem_machine_set_register(tandem_machine_t *machine, unsigned number, uint64_t value) {
    hart_t *hart = &machine->hart;
    if (number % X_DISCARD) hart->x[number % X_DISCARD] = value;
    // A kernel saves the f registers only if they are dirty.
    if (number >= TANDEM_FIRST_F && hart->mstatus & MSTATUS_FS) hart->mstatus |= MSTATUS_FS;
}

void tandem_machine_settle(tandem_machine_t *machine) {
    const uint64_t cycle = machine->hart.cycle;
    devices_t *devices = &machine->devices;
    machine->hart.reserved = false;
    machine->last_retirement = cycle;
    devices->next_change = cycle;
    devices->uart.may_save_up = devices->uart.saves_up = false;
    devices->uart.idle_from = earlier(devices->uart.idle_from, cycle);
    devices->uart.input_from = earlier(devices->uart.input_from, cycle);
}

bool tandem_machine_state(tandem_machine_t *machine, const char *name, unsigned index,
                          uint64_t *value) {
    const hart_t *hart = &machine->hart;
    const uart_t *uart = &machine->devices.uart;
    const plic_t *plic = &machine->devices.plic;
    if (!strcmp(name, "csr")) return tandem_machine_csr(machine, index, value);
    if (!strcmp(name, "address")) return tandem_machine_peek(machine, index, value, sizeof *value);
    const struct {
        const char *name;
        uint64_t value;
    } words[] = {
        {"cycle", hart->cycle},
        {"pc", hart->pc},
        {"register", tandem_machine_register(machine, index)},
        {"mode", hart->mode},
        {"mip as written", hart->mip_written},
        {"pmpaddr as written", hart->pmp.address[index % PMP_ENTRIES]},
        {"uart.ier", uart->ier},
        {"uart.lcr", uart->lcr},
        {"uart.scr", uart->scr},
        {"uart.input", (uint64_t)uart->input},
        {"uart.polled", uart->polled},
        {"uart.idle_read", uart->idle_read},
        {"uart.idle_claimed", uart->idle_claimed},
        {"plic.priority", plic->priorities[index % PLIC_SOURCES]},
        {"plic.threshold", plic->thresholds[index % PLIC_CONTEXTS]},
        {"plic.enables", plic->enables[index % PLIC_CONTEXTS]},
        {"plic.claimed", plic->claimed},
    };
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        *value = words[i].value;
        if (!strcmp(name, words[i].name)) return true;
    }
    return false;
}

// A page that is already the same is not written, so one that was never touched still costs
// nothing.
void tandem_machine_copy_memory(tandem_machine_t *to, const tandem_machine_t *from) {
    const size_t size = memory_size(&from->memory);
    to->devices.disk = from->devices.disk;
    for (size_t at = 0; at < size; at += HOST_PAGE_BYTES) {
        const size_t bytes = earlier(HOST_PAGE_BYTES, size - at);
        if (memcmp(to->memory.bytes + at, from->memory.bytes + at, bytes) != 0)
            memcpy(to->memory.bytes + at, from->memory.bytes + at, bytes);
    }
}
