// The user's peripheral, which the model does not know: it asks the host for each reply.
#ifndef MODEL_SOC_PERIPHERAL_H
#define MODEL_SOC_PERIPHERAL_H

#include "machine_state.h"

enum { PERIPHERAL_BASE = 0x20000000, PERIPHERAL_BYTES = 1 << 28 };

// Its bus has 32 bits, so a wider access is an error like any other.
static inline bool peripheral_takes(const tandem_machine_t *machine, uint64_t addr, unsigned size) {
    return machine->host.peripheral.access && addr - PERIPHERAL_BASE < PERIPHERAL_BYTES && size < 3;
}

// Makes an access from `cycle` on, and keeps the reply, with its data in the low bytes.
static inline const tandem_peripheral_reply_t *
peripheral_access(tandem_machine_t *machine, tandem_bus_request_t request, uint64_t cycle) {
    const tandem_peripheral_t *peripheral = &machine->host.peripheral;
    tandem_peripheral_reply_t *reply = &machine->devices.peripheral_reply;
    *reply = peripheral->access(peripheral->context, &request, cycle);
    reply->data = (uint32_t)low_bytes(reply->data >> 8 * (request.addr % 4), request.size);
    return reply;
}

#endif
