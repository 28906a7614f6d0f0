// The instruction cache's refills. Fetch is stopped throughout one, so all that a refill does is
// done in the cycle in which it is granted.
#include "fast/core.h"

void icache_miss(core_t *core, uint32_t addr, uint64_t cycle) {
    icache_t *icache = &core->icache;
    if (in_memory_region(addr)) {
        icache->missed_addr = addr;
        icache->ask_from = cycle + 1;
        icache->idle_from = NEVER;
        icache->refill_is_wanted = true;
    } else {
        icache->idle_from = cycle + 2;
        core->fetch.faulted = true;
    }
}

void icache_invalidate(core_t *core, uint64_t cycle) {
    icache_t *icache = &core->icache;
    icache->invalidate_after_refill = icache->idle_from == NEVER;
    if (icache->invalidate_after_refill) return;
    cache_invalidate(&icache->cache);
    icache->idle_from = later(icache->idle_from, cycle + 1) + icache->cache.sets;
}

void icache_granted(core_t *core, uint64_t cycle) {
    icache_t *icache = &core->icache;
    cache_t *cache = &icache->cache;
    tandem_bus_request_t request = cache_refill_request(cache, icache->missed_addr);
    bool failed = port_request(core, request, cycle).error;
    if (!failed)
        memcpy(cache_data(cache, cache_victim(cache, request.addr)),
               dcache_ram_view(core, request.addr), cache->line_bytes);
    cache_replace(cache, request.addr, failed);
    if (failed && icache->refill_is_wanted) core->fetch.faulted = true;

    icache->ask_from = NEVER;
    icache->idle_from = core->port.free_from;
    if (icache->invalidate_after_refill) icache_invalidate(core, cycle);
}
