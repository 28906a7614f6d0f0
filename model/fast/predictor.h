// The target buffer, the direction counters and the return stack.
#ifndef MODEL_FAST_PREDICTOR_H
#define MODEL_FAST_PREDICTOR_H

#include "fast/flight.h"

typedef enum {
    TRANSFER_NONE,
    TRANSFER_BRANCH,
    TRANSFER_JUMP,
    TRANSFER_CALL,
    TRANSFER_RETURN
} transfer_t;

enum { TARGET_BITS = 0x01fffffe, RETURN_STACK_DEPTH = 16 };

typedef struct {
    uint32_t target;  // its TARGET_BITS
    uint8_t transfer; // TRANSFER_NONE if the entry is invalid
    uint8_t tag;
    uint8_t half; // 0 or 2
    uint8_t zero; // in place of padding, since tandem/inspect.h shows the bytes
} btb_entry_t;

// What the tables hold for one fetch address.
typedef struct {
    btb_entry_t entry; // invalid unless the word is known
    int8_t counter;
} lookup_t;

// What fetch and COMMIT each keep of the path so far.
typedef struct {
    uint32_t history;
    uint32_t stack_pointer;
} path_t;

typedef struct {
    btb_entry_t *btb;
    int8_t *counters;
    uint32_t btb_mask, btb_bits, counter_mask;
    uint32_t history_mask; // zero unless gshare
    uint32_t policy;       // TANDEM_PREDICTOR_
    path_t fetch, commit;
    const btb_entry_t *written; // in this cycle
    uint64_t return_stack[RETURN_STACK_DEPTH];
} predictor_t;

bool predictor_init(predictor_t *predictor, const tandem_config_t *config);
void predictor_free(predictor_t *predictor);

// After predictor_retire, for a mispredicted transfer that was taken.
void predictor_learn(predictor_t *predictor, const flight_t *flight, uint64_t target);
void predictor_forget(predictor_t *predictor, const flight_t *flight);

static inline btb_entry_t *btb_entry(const predictor_t *predictor, uint32_t addr) {
    return &predictor->btb[addr >> 2 & predictor->btb_mask];
}

static inline uint8_t btb_tag(const predictor_t *predictor, uint32_t addr) {
    return (uint8_t)(addr >> 2 >> predictor->btb_bits);
}

static inline int8_t *counter_at(const predictor_t *predictor, uint32_t addr, const path_t *path) {
    return &predictor->counters[(addr >> 2 ^ path->history) & predictor->counter_mask];
}

static inline transfer_t transfer_of(const insn_t *insn) {
    const uint32_t links = 1 << 1 | 1 << 5;
    if (insn->kind == KIND_BRANCH) return TRANSFER_BRANCH;
    if (links >> insn->rd & 1) return TRANSFER_CALL;
    return links >> insn->rs1 & 1 ? TRANSFER_RETURN : TRANSFER_JUMP;
}

ALWAYS_INLINE void follow_transfer(const predictor_t *predictor, path_t *path, transfer_t transfer,
                                   uint32_t last) {
    path->history = (path->history << 1 ^ field(last, 9, 2)) & predictor->history_mask;
    path->stack_pointer =
        (path->stack_pointer + (transfer == TRANSFER_CALL) - (transfer == TRANSFER_RETURN)) %
        RETURN_STACK_DEPTH;
}

ALWAYS_INLINE void predictor_read(const predictor_t *predictor, uint32_t addr, lookup_t *lookup) {
    const btb_entry_t *entry = btb_entry(predictor, addr);
    bool known = (entry->tag == btb_tag(predictor, addr)) & (entry->half >= (addr & 2));
    lookup->entry = *entry;
    lookup->entry.transfer = known ? entry->transfer : TRANSFER_NONE;
    lookup->counter = *counter_at(predictor, addr, &predictor->fetch);
}

// With `static` nothing writes the counters, so they stay at 0, which means taken.
ALWAYS_INLINE bool predicts_taken(const lookup_t *lookup) {
    return lookup->entry.transfer > (lookup->counter >= 0 ? TRANSFER_NONE : TRANSFER_BRANCH);
}

ALWAYS_INLINE uint64_t predicted_target(const predictor_t *predictor, const lookup_t *lookup,
                                        uint64_t addr) {
    if (lookup->entry.transfer == TRANSFER_RETURN)
        return predictor->return_stack[predictor->fetch.stack_pointer];
    return (addr & ~(uint64_t)(TARGET_BITS | 1)) | lookup->entry.target;
}

// PREDICT delivers a taken word.
ALWAYS_INLINE void predictor_follow(predictor_t *predictor, const lookup_t *lookup, uint64_t addr) {
    uint64_t last = word_address(addr) | lookup->entry.half;
    follow_transfer(predictor, &predictor->fetch, lookup->entry.transfer, last);
    if (lookup->entry.transfer == TRANSFER_CALL)
        predictor->return_stack[predictor->fetch.stack_pointer] = last + 2;
}

// A control transfer retires.
ALWAYS_INLINE void predictor_retire(predictor_t *predictor, const flight_t *flight, bool taken) {
    const uint32_t last = last_half(flight);
    if (flight->insn.kind == KIND_BRANCH && (flight->known || taken) &&
        predictor->policy >= TANDEM_PREDICTOR_BIMODAL) {
        int step = taken ? flight->counter < 1 : -(flight->counter > -2);
        *counter_at(predictor, last, &predictor->commit) = (int8_t)(flight->counter + step);
    }
    if (taken) follow_transfer(predictor, &predictor->commit, transfer_of(&flight->insn), last);
}

#endif
