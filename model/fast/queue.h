// The queue and the aligner: words are cut into instructions, which wait for DECODE.
#ifndef MODEL_FAST_QUEUE_H
#define MODEL_FAST_QUEUE_H

#include "fast/core.h"

ALWAYS_INLINE flight_t *queue_push(queue_t *queue, const insn_t *insn, uint64_t pc,
                                   const word_t *word) {
    flight_t *flight = &queue->ring[queue->tail++ % QUEUE_RING];
    *flight = (flight_t){.insn = *insn, .pc = pc, .counter = word->lookup.counter};
    flight->known = (word->lookup.entry.transfer != TRANSFER_NONE) &
                    ((last_half(flight) & 2) == word->lookup.entry.half);
    return flight;
}

ALWAYS_INLINE void queue_close_entry(queue_t *queue, flight_t *last) {
    last->ends_entry = true;
    queue->entries++;
}

// A 32-bit instruction cannot start in the half that is predicted to end a transfer.
ALWAYS_INLINE const insn_t *decode_half(decoder_t *decoder, uint32_t half) {
    return decode(decoder, insn_length(half) == 2 ? half : 0);
}

// PREDICT delivers a word.
ALWAYS_INLINE void queue_deliver(queue_t *queue, decoder_t *decoder, const word_t *word, bool taken,
                                 uint64_t target) {
    const uint64_t addr = word_address(word->addr);
    const uint32_t lower = word->bits & 0xffff, upper = word->bits >> 16;
    bool upper_is_left = !(taken && word->lookup.entry.half == 0);
    flight_t *last = NULL;

    if (queue->pending_half) {
        last =
            queue_push(queue, decode(decoder, queue->pending_half | lower << 16), addr - 2, word);
        queue->pending_half = 0;
    } else if (!(word->addr & 2)) {
        bool whole = insn_length(lower) == 4 && upper_is_left;
        last = queue_push(queue, whole ? decode(decoder, word->bits) : decode_half(decoder, lower),
                          addr, word);
        upper_is_left &= !whole;
    }
    if (upper_is_left) {
        if (insn_length(upper) == 2 || taken)
            last = queue_push(queue, decode_half(decoder, upper), addr + 2, word);
        else
            queue->pending_half = upper;
    }
    if (!last) return;
    last->taken = taken;
    last->target = target;
    queue_close_entry(queue, last);
}

static inline flight_t *queue_push_fault(queue_t *queue, uint64_t pc, unsigned offset,
                                         const word_t *word) {
    const insn_t fault = fetch_fault(offset);
    flight_t *flight = queue_push(queue, &fault, pc, word);
    flight->untranslated = word->untranslated;
    return flight;
}

// PREDICT delivers a word that is untranslated, or any while fetch is faulted.
static inline void queue_deliver_fault(queue_t *queue, const word_t *word) {
    const uint64_t addr = word_address(word->addr);
    if (queue->pending_half)
        queue_push_fault(queue, addr - 2, 2, word);
    else if (!(word->addr & 2))
        queue_push_fault(queue, addr, 0, word);
    queue->pending_half = 0;
    queue_close_entry(queue, queue_push_fault(queue, addr + 2, 0, word));
}

// What moves into DECODE: the oldest instruction, or a bubble.
ALWAYS_INLINE flight_t *queue_pop(core_t *core) {
    queue_t *queue = &core->queue;
    if (queue->head == queue->tail) return &core->bubbles[queue->starved_by];
    flight_t *flight = &queue->ring[queue->head++ % QUEUE_RING];
    queue->entries -= flight->ends_entry;
    return flight;
}

static inline void queue_flush(queue_t *queue, flush_t flush) {
    queue->head = queue->tail;
    queue->entries = 0;
    queue->pending_half = 0;
    queue->starved_by = LOST_TO_FLUSH + flush;
}

#endif
