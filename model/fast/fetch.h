// The choice of the fetch address, and the FETCH and PREDICT stages.
#ifndef MODEL_FAST_FETCH_H
#define MODEL_FAST_FETCH_H

#include "fast/queue.h"

static inline word_t *word_in(fetch_t *fetch, stage_t stage, uint64_t cycle) {
    return &fetch->words[(cycle + stage) % 2];
}

// Reads the cache and the predictor at this cycle's address, into the place that PREDICT has left.
ALWAYS_INLINE word_t *fetch_read(core_t *core, bool enabled, uint64_t cycle, bool full) {
    const cache_t *cache = &core->icache.cache;
    uint64_t addr = core->fetch.addr;
    word_t *word = word_in(&core->fetch, FETCH, cycle + 1);
    word->occupied =
        enabled && cycle >= core->icache.idle_from && !(full && cycle < core->walker.idle_from);
    if (!word->occupied) return word;

    word->addr = addr;
    predictor_read(&core->predictor, addr, &word->lookup);
    if (full) {
        // Only a flush changes the TLB or the privilege, so FETCH would find the same a cycle
        // later.
        word->untranslated =
            !tlb_translate(&core->tlbs, &core->timing.machine->hart, ACCESS_FETCH, &addr);
        word->physical = (uint32_t)addr;
    }
    uint32_t line = cache_find(cache, addr);
    word->hit = line != NO_LINE;
    if (LIKELY(word->hit))
        word->bits = read_bytes(cache_data(cache, line) + (addr & (cache->line_bytes - 4)), 2);
    return word;
}

// A cycle in which COMMIT does not flush. `queue_has_room` is judged before the aligner moves.
ALWAYS_INLINE void fetch_cycle(core_t *core, tandem_machine_t *machine, bool queue_has_room,
                               uint64_t cycle, bool full) {
    fetch_t *fetch = &core->fetch;
    word_t *fetched = word_in(fetch, FETCH, cycle), *predicted = word_in(fetch, PREDICT, cycle);
    if (fetched->occupied) fetch->addr = word_address(fetched->addr) + 4;

    if (!predicted->occupied) {
    } else if (UNLIKELY(fetch->faulted || (full && predicted->untranslated))) {
        predicted->lookup.entry.transfer = TRANSFER_NONE;
        queue_deliver_fault(&core->queue, predicted);
    } else if (UNLIKELY(!predicted->hit)) {
        // Nothing is read until the cache is idle, so the address may go back a cycle early.
        fetch->addr = predicted->addr;
        fetch->after_miss = cycle + 1;
        fetched->occupied = predicted->occupied = false;
        core->queue.starved_by = LOST_TO_INSTRUCTION_MISS;
        icache_miss(core, full ? predicted->physical : (uint32_t)predicted->addr, cycle);
        return;
    } else {
        bool taken = predicts_taken(&predicted->lookup);
        if (taken) {
            fetch->addr = predicted_target(&core->predictor, &predicted->lookup, predicted->addr);
            predictor_follow(&core->predictor, &predicted->lookup, predicted->addr);
            fetched->occupied = false;
        }
        queue_deliver(&core->queue, &machine->decoder, predicted, taken, fetch->addr);
        core->queue.starved_by = LOST_TO_STALL + STALL_EMPTY;
    }
    fetch_read(core, queue_has_room, cycle, full);
}

// A cycle in which COMMIT flushes.
ALWAYS_INLINE void fetch_redirect(core_t *core, uint64_t target, bool invalidates, uint64_t cycle,
                                  bool full) {
    fetch_t *fetch = &core->fetch;
    predictor_t *predictor = &core->predictor;
    fetch->addr = target;
    fetch->faulted = target >> 32 && !(full && core->timing.machine->config.ext_s);
    word_in(fetch, FETCH, cycle)->occupied = false;
    predictor->fetch = predictor->commit;
    core->icache.refill_is_wanted = false;
    if (invalidates) icache_invalidate(core, cycle);

    word_t *word = fetch_read(core, !invalidates, cycle, full);
    if (predictor->written == btb_entry(predictor, fetch->addr))
        word->lookup.entry.transfer = TRANSFER_NONE;
    predictor->written = NULL;
}

#endif
