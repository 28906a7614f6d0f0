// An instruction in flight, and the causes of what happens to it. docs/pipeline.md and docs/full.md
// define them.
#ifndef MODEL_FAST_FLIGHT_H
#define MODEL_FAST_FLIGHT_H

#include "isa/decode.h"

typedef enum { FETCH, PREDICT, DECODE, ISSUE, EXECUTE, MEMORY, LATE, COMMIT, STAGES } stage_t;

typedef enum {
    STALL_NONE,
    STALL_EMPTY,
    STALL_DATA_MISS,
    STALL_SERIAL,
    STALL_LOAD_USE,
    STALL_RESULT_USE,
    STALL_FLOAT_USE,
    STALLS
} stall_t;

typedef enum {
    FLUSH_NONE,
    FLUSH_FALSE_PREDICTION,
    FLUSH_TRAP,
    FLUSH_DATA_MISS,
    FLUSH_ATOMIC,
    FLUSH_MISPREDICT,
    FLUSH_MRET,
    FLUSH_FENCE_I,
    FLUSH_TLB_MISS,
    FLUSH_FENCE_VMA,
    FLUSHES
} flush_t;

// Why a cycle retires nothing: a stall, a flush, or one of these.
enum {
    LOST_NONE,
    LOST_TO_STALL = 0,      // plus a stall_t; `empty` is a gap in fetch with no other cause
    LOST_TO_FLUSH = STALLS, // plus a flush_t
    LOST_TO_INSTRUCTION_MISS = LOST_TO_FLUSH + FLUSHES,
    LOST_TO_PARKING,
    LOST_TO_WFI,
    LOST_CAUSES
};

// The values of mhpmevent.
enum {
    EVENT_MISPREDICT = 1,
    EVENT_DATA_MISS,
    EVENT_INSTRUCTION_MISS,
    EVENT_HELD,
    EVENT_LOAD,
    EVENT_STORE,
    EVENT_BRANCH,
};

// An empty stage holds a bubble, which is zero but for the cause that made it. The cycle in which
// it reaches COMMIT is charged to that cause.
typedef struct {
    insn_t insn;
    uint64_t pc;
    uint64_t target;     // predicted, if `taken`
    uint8_t bubble;      // LOST_NONE in an instruction
    bool taken;          // predicted so
    bool known;          // to the target buffer
    int8_t counter;      // that its word read
    bool ends_entry;     // of the queue
    bool untranslated;   // it stands for a half word that missed the TLB
    uint16_t interrupts; // pending and enabled when LATE decided, as bits of mip
} flight_t;

static inline uint64_t word_address(uint64_t addr) {
    return addr & ~UINT64_C(3);
}

// The address of an instruction's last half word, which the predictor files it under.
static inline uint64_t last_half(const flight_t *flight) {
    return flight->pc + flight->insn.length - 2;
}

#endif
