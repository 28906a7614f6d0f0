#include "soc/bus.h"

#include "soc/noise.h"
#include "soc/peripheral.h"

enum { QUICKEST_REPLY = 2, BLOCK_RAM_READ = 4 };

void bus_init(bus_t *bus, tandem_machine_t *machine) {
    *bus = (bus_t){.machine = machine, .access_cycle = NEVER};
    sdram_init(&bus->sdram, &machine->config);
    bus->sdram.refresh_due += machine->hart.cycle; // the controller starts with the core
}

static uint64_t memory_reply(bus_t *bus, const tandem_bus_request_t *request, uint64_t cycle) {
    const tandem_config_t *config = &bus->machine->config;
    if (request->addr < TANDEM_RAM_BASE)
        return cycle + (request->write ? QUICKEST_REPLY : BLOCK_RAM_READ + request->beats);
    if (config->memory == TANDEM_MEMORY_IDEAL)
        return cycle + QUICKEST_REPLY + config->memory_latency + request->beats;
    return sdram_request(&bus->sdram, request, cycle);
}

bus_answer_t bus_request(bus_t *bus, const tandem_bus_request_t *request, uint64_t cycle) {
    const tandem_machine_t *machine = bus->machine;
    cycle += noise_bus_delay(machine->host.noise.bus, cycle);
    if (memory_locate(&machine->memory, request->addr, request->write) != NOT_MEMORY)
        return (bus_answer_t){.last_reply = memory_reply(bus, request, cycle)};
    if (peripheral_takes(machine, request->addr, request->size)) {
        const tandem_peripheral_reply_t *reply =
            peripheral_access(bus->machine, *request, cycle + 1);
        return (bus_answer_t){cycle + QUICKEST_REPLY + reply->cycles, reply->error};
    }
    if (!devices_answer(&machine->devices, request->addr))
        return (bus_answer_t){.last_reply = cycle + QUICKEST_REPLY, .error = true};

    bus->access = *request;
    bus->access_cycle = cycle + 1;
    if (request->write)
        bus->access_cycle =
            devices_write_cycle(&machine->devices, request->addr, request->size, cycle + 1);
    bus->next_event = earlier(bus->next_event, bus->access_cycle);
    return (bus_answer_t){.last_reply = bus->access_cycle + 1};
}

void bus_run_events(bus_t *bus, uint64_t cycle) {
    devices_t *devices = &bus->machine->devices;
    const tandem_bus_request_t *access = &bus->access;
    if (cycle >= devices->next_change) {
        devices_advance(devices, cycle);
        hart_set_lines(&bus->machine->hart, devices->lines | devices->pulses);
    }
    if (cycle == bus->access_cycle) {
        bus->access_cycle = NEVER;
        if (access->write)
            devices_write(devices, access->addr, access->size,
                          access->wdata >> 8 * (access->addr % 8), cycle);
        else
            bus->device_value = devices_read(devices, access->addr, access->size, cycle);
    }
    bus->next_event = earlier(devices->next_change, bus->access_cycle);
}
