// A look inside the timing engine between two ticks. It changes nothing, and costs nothing to a run
// that does not ask.
#ifndef TANDEM_INSPECT_H
#define TANDEM_INSPECT_H

#include "tandem/timing.h"

enum { TANDEM_QUEUE = TANDEM_MAX_STAGES, TANDEM_MAX_IN_FLIGHT = 64, TANDEM_MAX_TABLES = 12 };

typedef struct {
    uint64_t pc;
    uint32_t serial; // with `pc`, tells it from the others for as long as it is in flight
    uint32_t insn;
    uint8_t stage; // or TANDEM_QUEUE
    bool predicted_taken;
    bool has_counter;     // a direction counter has predicted it
    int8_t counter;       // as read: from -2 to 1
    bool is_untranslated; // it stands for a half word that missed the instruction TLB
    bool is_uncached;     // an access in the retiring stage that goes round the data cache
} tandem_in_flight_t;

// An x register that an instruction reads, and whose newest value is not in the register file yet.
typedef struct {
    uint8_t reader, writer; // their stages in this cycle
    uint8_t number;
    bool is_loaded;
    bool is_awaited; // the reader cannot go on without it, and the rest does not apply
    // If nothing holds the reader, the value passes `delay` cycles from now between these stages.
    uint8_t delay, from, to;
} tandem_dependence_t;

// What the page-table walker is doing.
typedef struct {
    bool is_busy; // or else the rest does not apply
    bool updates, faults;
    uint8_t reads;
    uint64_t addr, frame;
} tandem_walk_t;

// The state in the cycle that the next tick runs.
typedef struct {
    tandem_in_flight_t in_flight[TANDEM_MAX_IN_FLIGHT]; // the oldest first
    size_t in_flight_count;
    tandem_dependence_t dependences[2 * 2];
    size_t dependence_count;
    uint8_t busy_register; // an f register that the instruction in the stalling stage waits for
    tandem_walk_t walk;
    const char *bubbles[TANDEM_MAX_STAGES]; // in an empty stage, a name of `lost_cycles` or null

    uint8_t word_stages; // so many at the front hold words that are not yet cut into instructions
    uint8_t stalling_stage, retiring_stage;
} tandem_inspection_t;

void tandem_timing_inspect(const tandem_timing_t *timing, tandem_inspection_t *inspection);

// One of the pipeline's memories. It stays current for as long as the engine lasts. Entries are
// little-endian:
//
//   icache, dcache   each line's address, or all ones; lines are numbered by way, then set
//   dirty            1 for each line of the data cache that is
//   counters         the direction counters, from -2 to 1
//   history          what gshare mixes into their index
//   targets          by byte: 0 to 3 the target's bits 24:1, in place; 4 the kind (0 invalid,
//                    1 branch, 2 jump, 3 call, 4 return); 5 the tag; 6 the half (0 or 2)
//   returns          the return stack, a ring
//   return_pointer   fetch's place in it
//   itlb, dtlb       each entry's virtual address, or all ones
//   itlb_pages,      by byte: 0 to 3 the physical address; 4 the low byte of the page table's
//   entry; dtlb_pages       5 PMP's R, W and X; 6 whether it came from a page table; 7 whether it
//   is for M
typedef struct {
    const char *name;
    const void *entries;
    uint32_t count, entry_bytes;
} tandem_table_t;

// Gives the tables that this configuration uses, and returns their number.
size_t tandem_timing_tables(const tandem_timing_t *timing,
                            tandem_table_t tables[TANDEM_MAX_TABLES]);

#endif
