// The bus port, which the two caches share.
#include "fast/core.h"

void port_grant(core_t *core, uint64_t cycle) {
    if (cycle < core->port.free_from) return;
    if (cycle >= core->dcache.ask_from)
        dcache_granted(core, cycle);
    else if (cycle >= core->icache.ask_from)
        icache_granted(core, cycle);
}

bus_answer_t port_request(core_t *core, tandem_bus_request_t request, uint64_t cycle) {
    port_t *port = &core->port;
    port->request = request;
    port->request_cycle = cycle + 1;
    bus_answer_t answer = bus_request(&core->bus, &request, port->request_cycle);
    port->free_from = answer.last_reply + 2;
    return answer;
}
