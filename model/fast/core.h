// The state of the `fast` pipeline, unit by unit. A unit that waits keeps the cycle in which the
// wait ends, so it costs nothing meanwhile.
#ifndef MODEL_FAST_CORE_H
#define MODEL_FAST_CORE_H

#include "fast/cache.h"
#include "fast/predictor.h"
#include "pipeline_model.h"
#include "soc/bus.h"

// A word in FETCH or PREDICT.
typedef struct {
    lookup_t lookup;
    uint32_t addr;
    uint32_t bits;
    bool occupied, hit;
} word_t;

typedef struct {
    word_t words[2]; // FETCH's is at the cycle's parity, so neither is copied to move on
    uint32_t addr;   // of the cycle before
    uint32_t missed_addr;
    uint64_t after_miss; // the cycle that follows PREDICT's last miss
    bool faulted;
} fetch_t;

typedef struct {
    cache_t cache;
    uint64_t ask_from; // the bus port; NEVER if it wants nothing
    uint64_t idle_from;
    bool refill_is_wanted; // no flush since the miss
    bool invalidate_after_refill;
} icache_t;

enum { QUEUE_RING = 64, QUEUE_FETCH_LIMIT = 12 };

// An instruction keeps its place in the ring from its delivery until it leaves COMMIT.
typedef struct {
    flight_t ring[QUEUE_RING];
    uint32_t head, tail;
    uint32_t entries;
    uint32_t pending_half; // the start of a 32-bit instruction, or zero
    uint32_t starved_by;   // what a bubble from an empty queue is charged to
} queue_t;

typedef struct {
    uint8_t rs1_mask, rs2_mask; // zero for an operand that is not needed in ISSUE
    uint8_t latency[2];         // by whether all its operands are ready when it leaves ISSUE
    uint8_t stall;              // of an instruction that waits for the result
    uint8_t feeds_base;         // a bit for each access size at which the result does
    bool rs1_is_base, serial, parks;
} timing_class_t;

typedef struct {
    timing_class_t classes[KINDS];
    uint64_t ready[32];
    uint8_t stall[32];
    bool feeds_base[32]; // it is ready a cycle sooner as the base of an address
    bool serial_in_flight;
} issue_t;

// The data stay in the machine's memory. `cache.data` has what RAM still holds behind a dirty line.
typedef struct {
    cache_t cache;
    bool *dirty;
    uint64_t ask_from;           // the bus port; NEVER if it wants nothing
    uint64_t holds_until;        // the last cycle in which a miss holds ISSUE
    tandem_bus_request_t access; // what the miss asks for once the victim is clean
    uint32_t cleaning;           // the line being written back, or NO_LINE
    uint32_t cleaned_bytes;
    bool sweeping;
    bool has_outcome;
} dcache_t;

typedef struct {
    uint64_t free_from;
    uint64_t request_cycle;
    tandem_bus_request_t request;
} port_t;

// The parked instruction in LATE.
typedef struct {
    bool parked;
    bool asleep; // in a wfi that has lasted long, and that only a device can end
    uint64_t since;
    uint64_t commit_cycle; // NEVER until it is known
    uint64_t csr_value;
} late_t;

typedef struct {
    tandem_timing_t timing;
    flight_t *stage[STAGES]; // from DECODE on
    uint64_t mip_before;     // in the cycle before
    unsigned amo_step;
    fetch_t fetch;
    predictor_t predictor;
    icache_t icache;
    issue_t issue;
    late_t late;
    dcache_t dcache;
    port_t port;
    bus_t bus;
    uint64_t lost[LOST_CAUSES];
    flight_t bubbles[LOST_CAUSES];
    queue_t queue;
} core_t;

// icache.c
void icache_miss(core_t *core, uint32_t addr, uint64_t cycle);
void icache_invalidate(core_t *core, uint64_t cycle);
void icache_granted(core_t *core, uint64_t cycle);

// dcache.c
bool dcache_is_uncached(const core_t *core, uint32_t addr);
void dcache_miss(core_t *core, tandem_bus_request_t access, uint64_t cycle);
void dcache_make_dirty(core_t *core, uint32_t line);
void dcache_start_sweep(core_t *core, uint64_t cycle);
void dcache_granted(core_t *core, uint64_t cycle);
const uint8_t *dcache_ram_view(const core_t *core, uint32_t line_addr);

// port.c. port_request serves the cache that has been granted; the port is free again from the
// cycle after that cache sees the last reply.
void port_grant(core_t *core, uint64_t cycle);
bus_answer_t port_request(core_t *core, tandem_bus_request_t request, uint64_t cycle);

// late.c: LATE's work on an instruction that is parked, may park or may be interrupted.
void late_decide(core_t *core, uint64_t cycle);

// inspect.c
const char *fast_lost_name(unsigned cause);
void fast_inspect(const tandem_timing_t *timing, tandem_inspection_t *out);
size_t fast_tables(const tandem_timing_t *timing, tandem_table_t *tables);

#endif
