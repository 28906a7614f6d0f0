// The SoC as a pipeline's model sees it: when each request is answered, and the interrupt lines.
// Memory's contents are not here; a pipeline finds them in the machine.
#ifndef MODEL_SOC_BUS_H
#define MODEL_SOC_BUS_H

#include "machine_state.h"
#include "soc/sdram.h"

typedef struct {
    tandem_machine_t *machine;
    uint64_t next_event;   // the first cycle in which bus_begin_cycle has work
    uint64_t access_cycle; // of the device access that is under way, or NEVER
    tandem_bus_request_t access;
    uint64_t device_value; // of the last device read, in the low bytes; there by its reply
    sdram_t sdram;
} bus_t;

typedef struct {
    uint64_t last_reply; // its cycle
    bool error;
} bus_answer_t;

void bus_init(bus_t *bus, tandem_machine_t *machine);

// Starts a request that is on the bus in `cycle`: the present one or the next.
bus_answer_t bus_request(bus_t *bus, const tandem_bus_request_t *request, uint64_t cycle);

void bus_run_events(bus_t *bus, uint64_t cycle);

// A CSR has been written, which may have brought a device's next change forward.
static inline void bus_expect_change(bus_t *bus) {
    bus->next_event = earlier(bus->next_event, bus->machine->devices.next_change);
}

// Sets the hart's mip, and makes the device access that falls in this cycle.
static inline void bus_begin_cycle(bus_t *bus, uint64_t cycle) {
    if (UNLIKELY(cycle >= bus->next_event)) bus_run_events(bus, cycle);
}

// A request for one aligned load or store; `value` is in the low bytes.
static inline tandem_bus_request_t bus_single(bool write, uint32_t addr, unsigned size,
                                              uint64_t value) {
    return (tandem_bus_request_t){.valid = true,
                                  .write = write,
                                  .addr = addr,
                                  .size = size,
                                  .wdata = write ? low_bytes(value, size) << 8 * (addr % 8) : 0};
}

#endif
