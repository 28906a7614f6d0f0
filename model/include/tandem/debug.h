// What a debugger does to a machine between two runs: pausing it, and reading and changing its
// state.
#ifndef TANDEM_DEBUG_H
#define TANDEM_DEBUG_H

#include "tandem/machine.h"

enum { TANDEM_MAX_BREAKPOINTS = 1024, TANDEM_MAX_WATCHPOINTS = 32 };

typedef struct {
    uint64_t addr, size; // virtual, as a breakpoint is
    bool reads, writes;
} tandem_watchpoint_t;

// Where a run stops with TANDEM_STOP_PAUSE. That is always just after a retirement or a trap.
typedef struct {
    bool steps; // after each of them
    size_t breakpoint_count, watchpoint_count;
    uint64_t breakpoints[TANDEM_MAX_BREAKPOINTS]; // when the pc arrives at one
    tandem_watchpoint_t watchpoints[TANDEM_MAX_WATCHPOINTS];
} tandem_points_t;

typedef struct {
    bool took_interrupt;
    int watchpoint; // the one that the instruction touched, or -1
} tandem_pause_t;

// `points` is copied. They change neither what the guest does nor the cycle in which it does it.
void tandem_machine_set_points(tandem_machine_t *machine, const tandem_points_t *points);

// If the machine has paused, says why and lets it run again.
bool tandem_machine_take_pause(tandem_machine_t *machine, tandem_pause_t *pause);

// Lets a machine run again, whatever has stopped it.
void tandem_machine_revive(tandem_machine_t *machine);

// Replaces the host's `retired`.
void tandem_machine_set_observer(tandem_machine_t *machine,
                                 bool (*retired)(void *, const tandem_retirement_t *, uint64_t));

// Makes physical an address as the running code sees it, whatever the page's rights, and changes
// nothing. In M mode only one above 4 GiB goes through satp. False if it is not mapped.
bool tandem_machine_translate(const tandem_machine_t *machine, uint64_t *addr);

// The encoding that memory holds at such an address. False if there is none.
bool tandem_machine_instruction(tandem_machine_t *machine, uint64_t pc, uint32_t *insn);

// Copies from a physical address in memory or a device, with no effect on either. False if nothing
// is there.
bool tandem_machine_peek(tandem_machine_t *machine, uint64_t addr, void *bytes, size_t size);

// The same for a virtual address. Returns how many bytes it copied before a gap.
size_t tandem_machine_peek_virtual(tandem_machine_t *machine, uint64_t addr, void *bytes,
                                   size_t size);

unsigned tandem_machine_mode(const tandem_machine_t *machine);

// A pipeline does not see these changes, so follow them with tandem_timing_restart. False if there
// is nothing to write.
bool tandem_machine_poke(tandem_machine_t *machine, uint64_t addr, const void *bytes, size_t size);
bool tandem_machine_set_csr(tandem_machine_t *machine, unsigned number, uint64_t value);
bool tandem_machine_set_mode(tandem_machine_t *machine, uint64_t mode);
void tandem_machine_set_register(tandem_machine_t *machine, unsigned number, uint64_t value);

// Readies a machine for a core that starts afresh from its state: the reservation ends, and what
// the devices have under way is over.
void tandem_machine_settle(tandem_machine_t *machine);

// One word of the state of a settled machine, by the names that model/state.c lists. False if
// there is no such word.
bool tandem_machine_state(tandem_machine_t *machine, const char *name, unsigned index,
                          uint64_t *value);

// Gives `to`, which has the same configuration, the memory of `from` and its disk's registers.
void tandem_machine_copy_memory(tandem_machine_t *to, const tandem_machine_t *from);

// All of a machine's state but its stores. It suits only the machine that it came from.
typedef struct tandem_snapshot tandem_snapshot_t;

// The caller frees it. Null if the host is out of memory.
tandem_snapshot_t *tandem_machine_save(const tandem_machine_t *machine);

// The caller has put the stores back as they were.
void tandem_machine_restore(tandem_machine_t *machine, const tandem_snapshot_t *snapshot);

// Where the host keeps the contents of memory and the disk. Each starts at a page, and may be
// empty.
enum { TANDEM_STORES = 2 };
typedef struct {
    uint8_t *bytes;
    size_t size;
} tandem_store_t;

void tandem_machine_stores(const tandem_machine_t *machine, tandem_store_t stores[TANDEM_STORES]);

#endif
