// A machine: one hart, its memory and its devices. One of three things drives it: the isa engine
// (tandem_isa_run), the timing engine (tandem/timing.h), or the retirements of another core
// (tandem_machine_follow). The first can hand over to either of the others.
#ifndef TANDEM_MACHINE_H
#define TANDEM_MACHINE_H

#include "tandem/config.h"
#include "tandem/trace.h"

enum { TANDEM_ROM_BASE = 0x1000, TANDEM_LOW_RAM_BASE = 0x08000000 };
#define TANDEM_RAM_BASE UINT64_C(0x80000000)

enum { TANDEM_INPUT_NOT_YET = -1, TANDEM_INPUT_END = -2 };

// Seeds for random bus delays and interrupt pulses, which docs/soc.md defines. Zero gives none.
typedef struct {
    uint32_t bus, interrupts;
} tandem_noise_t;

enum { TANDEM_SECTOR_BYTES = 512, TANDEM_DISK_BLOCK_BYTES = 4096 };

// The contents of the virtio disk, which the guest reads and writes in place.
typedef struct {
    uint8_t *bytes;
    uint64_t size; // whole sectors; zero if there is no disk
    bool *changed; // one for each block or part of one, set when the guest writes in it
} tandem_disk_t;

typedef struct {
    uint32_t cycles; // that the access lasted
    uint32_t data;   // each byte in the lane that its address names
    bool error;
} tandem_peripheral_reply_t;

#define TANDEM_UNTIMED UINT64_MAX

// A device of the user's, as docs/peripheral.md describes it. With null callbacks there is none.
typedef struct {
    void *context;
    // An access that starts in `cycle`, which is still to come. With TANDEM_UNTIMED, it is made at
    // once, and the cycles that it takes are not the machine's.
    tandem_peripheral_reply_t (*access)(void *context, const tandem_bus_request_t *request,
                                        uint64_t cycle);
    bool (*interrupts)(void *context, uint64_t cycle); // in a cycle that is over
} tandem_peripheral_t;

// The outside world. Any callback may be null.
typedef struct {
    void *context;
    void (*console_write)(void *context, uint8_t byte);
    // The next byte or a TANDEM_INPUT_ value, asked for when the guest looks at an empty receiver.
    int (*console_read)(void *context);
    // Sees every retirement and trap, after its effects; false stops the run. Engines are slower
    // with it.
    bool (*retired)(void *context, const tandem_retirement_t *retirement, uint64_t cycle);
    // The machine has answered the guest by writing `tohost`, `fromhost` or a system call's
    // result. Whoever keeps another copy of RAM makes the same write before the next cycle.
    void (*host_word_written)(void *context, uint64_t addr, uint64_t value);
    tandem_noise_t noise;
    tandem_disk_t disk;
    tandem_peripheral_t peripheral;
} tandem_host_t;

typedef enum {
    TANDEM_RUNNING,        // not stopped; a run that returns this has reached its limit
    TANDEM_STOP_FINISHER,  // `status` is the guest's
    TANDEM_STOP_TOHOST,    // `status` is the guest's
    TANDEM_STOP_TRAP,      // a trap whose handler cannot be fetched
    TANDEM_STOP_TRAP_LOOP, // a trap whose handler traps for ever
    TANDEM_STOP_SELF_JUMP, // a jump to itself that no interrupt can end
    TANDEM_STOP_WFI,       // a wfi that no interrupt can end
    TANDEM_STOP_OBSERVER,  // `retired` returned false
    TANDEM_STOP_PAUSE,     // at one of the points of tandem/debug.h
} tandem_stop_reason_t;

typedef struct {
    tandem_stop_reason_t reason;
    uint64_t status;
    uint64_t pc;    // of the last instruction; for the trap reasons, of the trap that began it all
    uint64_t cause; // of that trap
    uint64_t tval;
} tandem_stop_t;

typedef struct tandem_machine tandem_machine_t;

// Null if the host is out of memory. `config` and `host` are copied. The pc starts in the boot ROM.
tandem_machine_t *tandem_machine_new(const tandem_config_t *config, const tandem_host_t *host);
void tandem_machine_free(tandem_machine_t *machine);

// The host's view of [addr, addr + size), or null unless that lies within one of ROM, low RAM and
// RAM. It shows every retired store, whatever the caches hold. Write through it only before a run.
uint8_t *tandem_machine_memory(tandem_machine_t *machine, uint64_t addr, uint64_t size);

void tandem_machine_set_pc(tandem_machine_t *machine, uint64_t pc);

// Turns on Spike's exit and console conventions. `fromhost` is zero if the program has none.
void tandem_machine_set_host_words(tandem_machine_t *machine, uint64_t tohost, uint64_t fromhost);

uint64_t tandem_machine_pc(const tandem_machine_t *machine);
uint64_t tandem_machine_register(const tandem_machine_t *machine, unsigned number);
// All 64, f0 at TANDEM_FIRST_F, which stay current for as long as the machine lasts.
const uint64_t *tandem_machine_registers(const tandem_machine_t *machine);
// False if there is no such CSR.
bool tandem_machine_csr(const tandem_machine_t *machine, unsigned number, uint64_t *value);

// Counted from the start, whatever the guest does to its counters. The cycle in which the machine
// stops is counted.
uint64_t tandem_machine_cycles(const tandem_machine_t *machine);
uint64_t tandem_machine_instret(const tandem_machine_t *machine);

const tandem_stop_t *tandem_machine_stop(const tandem_machine_t *machine);

// The isa engine: a cycle for each instruction or trap. Runs until the machine stops or has counted
// `cycle_limit` cycles; a later call carries on, and how a run is cut up changes nothing.
tandem_stop_reason_t tandem_isa_run(tandem_machine_t *machine, uint64_t cycle_limit);

// Applies another core's retirement, made in `cycle` (counted from 0), without checking it. The
// machine then has that core's registers and memory, serves `tohost`, calls `retired` and stops for
// the same reasons as the engines. Its UART stays silent.
tandem_stop_reason_t tandem_machine_follow(tandem_machine_t *machine,
                                           const tandem_retirement_t *retirement, uint64_t cycle);

// Tells a following machine that nothing retires in `cycle`. True once a wfi has been the reason
// for some 4,000 cycles; the machine then stops if nothing can end it.
bool tandem_machine_follow_idle(tandem_machine_t *machine, uint64_t cycle);

// Tells a following machine what `console_read` has given the other core's UART, so that it knows
// which waits can still end.
void tandem_machine_follow_input(tandem_machine_t *machine, int answer);

#endif
