// The data cache's misses, write-backs and sweep.
#include "fast/core.h"

enum { MISS_DELAY = 3, SWEEP_LINE_CYCLES = 3 };
enum { DISK_DOORBELL = 0x10001050 };

static const uint8_t *architectural(const core_t *core, uint32_t addr) {
    const memory_t *memory = &core->timing.machine->memory;
    return memory->bytes + memory_locate(memory, addr, false);
}

const uint8_t *dcache_ram_view(const core_t *core, uint32_t line_addr) {
    const dcache_t *dcache = &core->dcache;
    uint32_t line = cache_find(&dcache->cache, line_addr);
    return line != NO_LINE && dcache->dirty[line] ? cache_data(&dcache->cache, line)
                                                  : architectural(core, line_addr);
}

void dcache_make_dirty(core_t *core, uint32_t line) {
    cache_t *cache = &core->dcache.cache;
    memcpy(cache_data(cache, line), architectural(core, cache->tags[line]), cache->line_bytes);
    core->dcache.dirty[line] = true;
}

// The host's word goes to RAM as well as to the cache.
void dcache_host_wrote(core_t *core, uint32_t addr) {
    cache_t *cache = &core->dcache.cache;
    const uint32_t line = cache_find(cache, addr);
    if (line != NO_LINE)
        memcpy(cache_data(cache, line) + addr % cache->line_bytes, architectural(core, addr), 8);
}

// Visits the lines from `line` on, starting in `cycle`, as far as the next dirty one.
static void sweep_from(core_t *core, uint32_t line, uint64_t cycle) {
    dcache_t *dcache = &core->dcache;
    for (; line < dcache->cache.lines; line++) {
        cycle += SWEEP_LINE_CYCLES;
        if (dcache->dirty[line]) {
            dcache->cleaning = line;
            dcache->ask_from = cycle;
            return;
        }
    }
    if (dcache->sweep == SWEEP_FOR_DOORBELL) {
        cache_invalidate(&dcache->cache);
        dcache->ask_from = cycle;
    } else {
        dcache->ask_from = NEVER;
        core->late.commit_cycle = cycle + 1;
    }
    dcache->sweep = NOT_SWEEPING;
}

void dcache_start_sweep(core_t *core, uint64_t cycle) {
    core->dcache.sweep = SWEEP_FOR_LATE;
    sweep_from(core, 0, cycle);
}

void dcache_miss(core_t *core, tandem_bus_request_t access, uint64_t cycle) {
    dcache_t *dcache = &core->dcache;
    dcache->access = access;
    dcache->ask_from = cycle + MISS_DELAY;
    dcache->holds_until = NEVER;
    if (access.write && access.addr == DISK_DOORBELL && core->timing.machine->config.ext_s) {
        dcache->sweep = SWEEP_FOR_DOORBELL;
        sweep_from(core, 0, cycle);
    }
    if (machine_is_uncached(core->timing.machine, access.addr)) return;
    dcache->access = cache_refill_request(&dcache->cache, access.addr);
    uint32_t victim = cache_victim(&dcache->cache, access.addr);
    if (dcache->dirty[victim]) dcache->cleaning = victim;
}

// The cache keeps asking until the line is clean, so no refill sees half of it written.
static void write_back_word(core_t *core, uint64_t cycle) {
    dcache_t *dcache = &core->dcache;
    const uint32_t line = dcache->cleaning, addr = dcache->cache.tags[line] + dcache->cleaned_bytes;
    port_request(core, bus_single(true, addr, 3, read_bytes(architectural(core, addr), 3)), cycle);
    dcache->cleaned_bytes = (dcache->cleaned_bytes + 8) % dcache->cache.line_bytes;
    if (dcache->cleaned_bytes) return;
    dcache->dirty[line] = false;
    dcache->cleaning = NO_LINE;
    if (dcache->sweep) sweep_from(core, line + 1, cycle + 1);
}

void dcache_granted(core_t *core, uint64_t cycle) {
    dcache_t *dcache = &core->dcache;
    if (dcache->cleaning != NO_LINE) {
        write_back_word(core, cycle);
        return;
    }
    bool failed = port_request(core, dcache->access, cycle).error;
    bool uncached = machine_is_uncached(core->timing.machine, dcache->access.addr);
    if (!uncached) cache_replace(&dcache->cache, dcache->access.addr, failed);
    dcache->has_outcome = uncached || failed;
    dcache->ask_from = NEVER;
    dcache->holds_until = core->port.free_from;
    if (core->walker.idle_from == NEVER) walker_resume(core, core->port.free_from + 1);
}
