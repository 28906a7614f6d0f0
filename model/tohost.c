// Spike's host interface. A command in `tohost` has a device in its top byte, an operation in the
// next, and 48 bits of payload.
#include "machine_state.h"

enum { SYSTEM_CALL = 0x0000, CONSOLE_WRITE = 0x0101 };
enum { SYS_WRITE = 64, SYS_EXIT = 93 };
enum { LINUX_EBADF = 9, LINUX_EFAULT = 14, LINUX_ENOSYS = 38 };

static void write_console(const tandem_machine_t *machine, uint8_t byte) {
    if (machine->host.console_write) machine->host.console_write(machine->host.context, byte);
}

static void write_host_word(tandem_machine_t *machine, uint64_t addr, uint64_t value) {
    write_bytes(tandem_machine_memory(machine, addr, 8), 3, value);
    if (machine->host.host_word_written)
        machine->host.host_word_written(machine->host.context, addr, value);
}

static int64_t write_call(tandem_machine_t *machine, uint64_t file, uint64_t addr, uint64_t size) {
    if (file != 1 && file != 2) return -LINUX_EBADF;
    const uint8_t *text = tandem_machine_memory(machine, addr, size);
    if (size && !text) return -LINUX_EFAULT;
    for (uint64_t i = 0; i < size; i++)
        write_console(machine, text[i]);
    return (int64_t)size;
}

// The result replaces the call's number.
static void system_call(tandem_machine_t *machine, uint64_t block_addr, uint64_t pc) {
    uint64_t call[4];
    const uint8_t *block = tandem_machine_memory(machine, block_addr, sizeof call);
    if (!block || block_addr % sizeof *call) return;
    memcpy(call, block, sizeof call);
    if (call[0] == SYS_EXIT) {
        stop_machine(machine, TANDEM_STOP_TOHOST, pc, call[1]);
        return;
    }
    machine->last_call_block = block_addr;
    write_host_word(machine, block_addr,
                    call[0] == SYS_WRITE ? write_call(machine, call[1], call[2], call[3])
                                         : -LINUX_ENOSYS);
}

void tohost_serve(tandem_machine_t *machine, uint64_t pc) {
    uint64_t command = read_bytes(tandem_machine_memory(machine, machine->tohost, 8), 3);
    uint64_t operation = command >> 48, payload = command << 16 >> 16;
    machine->last_call_block = 0;
    if (!command) return;
    if (operation == SYSTEM_CALL && payload & 1) {
        stop_machine(machine, TANDEM_STOP_TOHOST, pc, payload >> 1);
        return;
    }
    write_host_word(machine, machine->tohost, 0);
    if (operation == CONSOLE_WRITE) write_console(machine, (uint8_t)payload);
    if (operation == SYSTEM_CALL) {
        system_call(machine, payload, pc);
        if (machine->fromhost) write_host_word(machine, machine->fromhost, 1);
    }
}
