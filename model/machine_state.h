// The inside of a machine, shared by the engines.
#ifndef MODEL_MACHINE_STATE_H
#define MODEL_MACHINE_STATE_H

#include "isa/decode.h"
#include "isa/hart.h"
#include "memory.h"
#include "points.h"
#include "soc/devices.h"

// What stop.c needs to tell a trap loop from a program that traps often.
typedef struct {
    tandem_stop_t last;   // its reason is unused
    tandem_stop_t origin; // the trap that led to `last`, or `last` itself
    uint64_t instret;
    uint64_t register_sum;
    unsigned mode; // that `last` came from
    unsigned repeats;
    bool in_handler; // no mret or sret since `last`
} trap_history_t;

struct tandem_machine {
    hart_t hart;
    memory_t memory;
    tandem_stop_t stop;
    uint64_t last_retirement;  // its cycle; the isa engine does not keep this
    uint64_t tohost, fromhost; // zero if absent
    uint64_t last_call_block;  // where the last store to tohost had its result put; or zero
    tandem_host_t host;
    tandem_config_t config;
    devices_t devices;
    trap_history_t traps;
    struct block_cache *blocks; // the isa engine's
    bool waiting;               // the isa engine is in a wfi
    bool has_later_input;       // a following machine's, given before the last byte's load retired
    int later_input;
    decoder_t decoder;
    points_t points;
};

// The instruction that memory now holds at the physical address `pc`.
insn_t machine_fetch(tandem_machine_t *machine, uint64_t pc);

// Says that something other than a store has written [addr, addr + bytes).
void machine_note_write(tandem_machine_t *machine, uint64_t addr, uint64_t bytes);

// stop.c: the ways in which a run ends. Each is told of an event after its effects.
void stop_machine(tandem_machine_t *machine, tandem_stop_reason_t reason, uint64_t pc,
                  uint64_t status);
void stop_if_finished(tandem_machine_t *machine, const tandem_retirement_t *store);
void stop_if_trap_is_fatal(tandem_machine_t *machine, const tandem_stop_t *trap,
                           unsigned from_mode);
void stop_note_return(tandem_machine_t *machine);
void stop_if_jump_is_endless(tandem_machine_t *machine, const insn_t *jump_to_itself);
void stop_if_wfi_is_endless(tandem_machine_t *machine);

// A pipeline is given this long before its wfi is judged, so that the timing engine and a machine
// that sees only retirements stop in the same cycle.
static inline bool machine_has_settled(const tandem_machine_t *machine) {
    return machine->hart.cycle - machine->last_retirement >= 4096;
}

// tohost.c: acts on the command that the guest has just stored.
void tohost_serve(tandem_machine_t *machine, uint64_t pc);

static inline bool machine_is_tohost(const tandem_machine_t *machine, uint64_t addr) {
    return addr - machine->tohost < 8;
}

static inline bool in_host_block(uint64_t host_word, uint32_t addr) {
    return host_word && host_word / 64 == addr / 64;
}

// Whether `fast` goes round its data cache for an address.
static inline bool machine_is_uncached(const tandem_machine_t *machine, uint32_t addr) {
    return !in_memory_region(addr) || in_host_block(machine->tohost, addr) ||
           in_host_block(machine->fromhost, addr);
}

// Shows a retirement or trap to the observer, if there is one.
static inline void machine_observe(tandem_machine_t *machine, const tandem_retirement_t *retired) {
    const tandem_host_t *host = &machine->host;
    machine->last_retirement = machine->hart.cycle;
    if (UNLIKELY(host->retired) && !host->retired(host->context, retired, machine->hart.cycle))
        stop_machine(machine, TANDEM_STOP_OBSERVER, retired->pc, 0);
    if (UNLIKELY(machine->points.any) &&
        points_may_pause(&machine->points, machine->hart.pc, retired))
        points_check(machine, retired);
}

// Whether each instruction must reach machine_observe.
static inline bool machine_single_steps(const tandem_machine_t *machine) {
    return machine->host.retired || machine->points.set.steps;
}

#endif
