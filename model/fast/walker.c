// The page-table walker. The pipeline is empty throughout a walk, so its steps are all taken at
// once, as far as the next read that misses the data cache.
#include "fast/core.h"

enum { START_DELAY = 2, READ_CYCLES = 4, UPDATE_CYCLES = 4, FINISH_CYCLES = 2 };

static void finish(core_t *core, uint64_t cycle) {
    walker_t *walker = &core->walker;
    const walk_t *walk = &walker->walk;
    if (walk->updates && !walk->refused) {
        const uint32_t line = cache_find(&core->dcache.cache, walk->pte_addr[walk->reads - 1]);
        if (!core->dcache.dirty[line]) dcache_make_dirty(core, line);
        mmu_update(core->timing.machine, walk);
    }
    if (!walk->fault) tlb_fill(&core->tlbs, walker->access, walker->addr, walk->page);
    walker->held = walk->fault;
    walker->idle_from = cycle + (walk->updates ? UPDATE_CYCLES : 0) + FINISH_CYCLES;
}

void walker_resume(core_t *core, uint64_t cycle) {
    walker_t *walker = &core->walker;
    const walk_t *walk = &walker->walk;
    for (; walker->reads_done < walk->reads; walker->reads_done++, cycle += READ_CYCLES) {
        const uint64_t addr = walk->pte_addr[walker->reads_done];
        const bool refused =
            walk->refused && !walk->updates && walker->reads_done + 1 == walk->reads;
        if (refused || core->dcache.has_outcome) {
            core->dcache.has_outcome = false; // the walk has found this fault for itself
        } else if (cache_find(&core->dcache.cache, addr) == NO_LINE) {
            dcache_miss(core, bus_single(false, addr, 3, 0), cycle + READ_CYCLES - 1);
            walker->idle_from = NEVER;
            return;
        }
    }
    finish(core, cycle);
}

void walker_start(core_t *core, uint64_t addr, access_t access, uint64_t cycle) {
    walker_t *walker = &core->walker;
    walker->walk = mmu_walk(core->timing.machine, addr, access);
    walker->addr = addr;
    walker->access = access;
    walker->reads_done = 0;
    walker->fetch_walks += access == ACCESS_FETCH;
    walker->data_walks += access != ACCESS_FETCH;
    walker_resume(core, cycle + START_DELAY);
}
