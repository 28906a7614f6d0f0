// A machine's virtio disk, for a simulator that uses the machine as another core's memory.
#ifndef TANDEM_DISK_H
#define TANDEM_DISK_H

#include "tandem/machine.h"

// `offset` is that of a 64-bit word, and `lanes` has a bit for each byte that is written. A write
// to QueueNotify serves every waiting request, in the machine's memory.
uint64_t tandem_disk_read(const tandem_machine_t *machine, uint32_t offset);
void tandem_disk_write(tandem_machine_t *machine, uint32_t offset, uint64_t word, uint8_t lanes);
bool tandem_disk_interrupt(const tandem_machine_t *machine);

#endif
