// The state of the `tiny` pipeline. docs/tiny.md defines its stages, stalls and flushes.
#ifndef MODEL_TINY_CORE_H
#define MODEL_TINY_CORE_H

#include "pipeline_model.h"
#include "soc/bus.h"

typedef enum { FETCH, DECODE, EXECUTE, MEMORY, WRITEBACK, STAGES } stage_t;

typedef enum {
    STALL_NONE,
    STALL_MEMORY_PORT,
    STALL_EMPTY,
    STALL_DEVICE,
    STALL_MULTIPLY,
    STALL_DIVIDE,
    STALL_WFI,
    STALL_LOAD_USE,
    STALL_RESULT_USE,
    STALLS
} stall_t;

typedef enum {
    FLUSH_NONE,
    FLUSH_TRAP,
    FLUSH_MISPREDICT,
    FLUSH_JUMP,
    FLUSH_MRET,
    FLUSH_FENCE_I,
    FLUSH_CSR_WRITE,
    FLUSH_TOHOST,
    FLUSH_PREDICTED_TAKEN,
    FLUSHES
} flush_t;

// Why a cycle retires nothing: a stall_t, or LOST_TO_FLUSH plus a flush_t.
enum { LOST_TO_FLUSH = STALLS, LOST_CAUSES = LOST_TO_FLUSH + FLUSHES };

// An empty stage holds a bubble, which is zero but for the cause that made it. The cycle in which
// it reaches MEM is charged to that cause.
typedef struct {
    insn_t insn;
    uint32_t pc;
    uint32_t counter_index;
    int8_t counter;      // that it read
    bool predicted;      // taken
    uint8_t bubble;      // zero in an instruction
    uint16_t interrupts; // pending and enabled when it began, as bits of mip
} flight_t;

typedef struct {
    int8_t *counters;
    uint32_t index_mask, history_mask; // the second is zero but for gshare
    uint32_t history;
} predictor_t;

enum { FLIGHTS = 8 };

typedef struct {
    tandem_timing_t timing;
    flight_t *stage[STAGES];
    uint64_t next_pc;     // of the cycle before
    uint64_t mip_before;  // in the cycle before
    uint64_t busy_until;  // the cycle in which EX's instruction leaves, if it has been busy; or 0
    uint64_t reply_cycle; // of MEM's bus request, or 0
    bool asleep;          // in a wfi that has lasted long, and that only a device can end
    predictor_t predictor;
    bus_t bus;

    // An instruction keeps its place here from IF to WB.
    flight_t flights[FLIGHTS], bubbles[LOST_CAUSES];
    unsigned newest;

    uint64_t lost[LOST_CAUSES];
    uint64_t retired[KINDS], mispredictions;
} core_t;

static inline bool is_access(const insn_t *insn) {
    return insn->kind == KIND_LOAD || insn->kind == KIND_STORE;
}

// follow.c
void tiny_follow(tandem_timing_t *timing, const tandem_cycle_t *before, const tandem_cycle_t *now);

// inspect.c
void tiny_inspect(const tandem_timing_t *timing, tandem_inspection_t *out);
size_t tiny_tables(const tandem_timing_t *timing, tandem_table_t *tables);

#endif
