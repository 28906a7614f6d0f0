// A machine's state, kept so that it can be gone back to.
#include <stdlib.h>

#include "isa/blocks.h"

struct tandem_snapshot {
    hart_t hart;
    tandem_stop_t stop;
    uint64_t last_retirement;
    devices_t devices;
    trap_history_t traps;
    bool waiting;
};

tandem_snapshot_t *tandem_machine_save(const tandem_machine_t *machine) {
    tandem_snapshot_t *snapshot = malloc(sizeof *snapshot);
    if (snapshot)
        *snapshot = (tandem_snapshot_t){machine->hart,    machine->stop,  machine->last_retirement,
                                        machine->devices, machine->traps, machine->waiting};
    return snapshot;
}

void tandem_machine_restore(tandem_machine_t *machine, const tandem_snapshot_t *snapshot) {
    machine->hart = snapshot->hart;
    machine->stop = snapshot->stop;
    machine->last_retirement = snapshot->last_retirement;
    machine->devices = snapshot->devices;
    machine->traps = snapshot->traps;
    machine->waiting = snapshot->waiting;
    blocks_drop(machine);
}

void tandem_machine_stores(const tandem_machine_t *machine, tandem_store_t stores[TANDEM_STORES]) {
    stores[0] = (tandem_store_t){machine->memory.bytes, memory_size(&machine->memory)};
    stores[1] = (tandem_store_t){machine->host.disk.bytes, machine->host.disk.size};
}
