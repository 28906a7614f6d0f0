// The state of the `fast` pipeline, unit by unit. A unit that waits keeps the cycle in which the
// wait ends, so it costs nothing meanwhile.
//
// The inline functions take `full`, a constant that is false if the core has neither ext_fd nor
// ext_s, so that `fast` is compiled without their work.
#ifndef MODEL_FAST_CORE_H
#define MODEL_FAST_CORE_H

#include "fast/cache.h"
#include "fast/predictor.h"
#include "fast/tlb.h"
#include "pipeline_model.h"
#include "soc/bus.h"

// A word in FETCH or PREDICT. Addresses have 64 bits here. Those that the core cuts short cannot be
// fetched from, so only the low 32 bits of them are ever seen.
typedef struct {
    lookup_t lookup;
    uint32_t bits;
    uint64_t addr;
    uint32_t physical;
    bool occupied, hit, untranslated;
} word_t;

typedef struct {
    word_t words[2];     // FETCH's is at the cycle's parity, so neither is copied to move on
    uint64_t addr;       // of the cycle before
    uint64_t after_miss; // the cycle that follows PREDICT's last miss
    bool faulted;
} fetch_t;

typedef struct {
    cache_t cache;
    uint64_t ask_from; // the bus port; NEVER if it wants nothing
    uint64_t idle_from;
    uint32_t missed_addr;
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
    bool minds_float; // it has more reasons for a float_use stall than rs1 and rs2
} timing_class_t;

enum { REGISTERS = 2 * TANDEM_FIRST_F };

// A long instruction leaves ISSUE this long before it is written, and retires this long before.
enum { LONG_LATENCY = 9, LONG_RESULT_DELAY = TANDEM_FLOAT_RESULT_DELAY, LONG_RING = 8 };

typedef struct {
    timing_class_t classes[KINDS];
    uint64_t ready[REGISTERS];
    uint8_t stall[REGISTERS];
    bool feeds_base[REGISTERS]; // it is ready a cycle sooner as the base of an address
    bool serial_in_flight;
    uint64_t flags_ready;
    uint64_t port_taken[LONG_RING]; // by cycle: those in which no other writer of an f may leave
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
    enum { NOT_SWEEPING, SWEEP_FOR_LATE, SWEEP_FOR_DOORBELL } sweep;
    bool has_outcome;
} dcache_t;

typedef struct {
    uint64_t free_from;
    uint64_t request_cycle;
    tandem_bus_request_t request;
} port_t;

// What the walker has found is known from the start; its steps give the time that it takes.
typedef struct {
    walk_t walk;
    uint64_t addr;
    access_t access;
    unsigned reads_done;
    uint64_t idle_from; // NEVER while it waits for the data cache
    fault_t held;
    uint64_t fetch_walks, data_walks;
} walker_t;

typedef struct {
    uint64_t cycle;
    tandem_float_result_t result;
} long_result_t;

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
    long_result_t long_results[LONG_RING]; // by the cycle in which each is written
    walker_t walker;
    tlbs_t tlbs;
} core_t;

// icache.c
void icache_miss(core_t *core, uint32_t addr, uint64_t cycle);
void icache_invalidate(core_t *core, uint64_t cycle);
void icache_granted(core_t *core, uint64_t cycle);

// dcache.c
void dcache_miss(core_t *core, tandem_bus_request_t access, uint64_t cycle);
void dcache_make_dirty(core_t *core, uint32_t line);
void dcache_host_wrote(core_t *core, uint32_t addr);
void dcache_start_sweep(core_t *core, uint64_t cycle);
void dcache_granted(core_t *core, uint64_t cycle);
const uint8_t *dcache_ram_view(const core_t *core, uint32_t line_addr);

// walker.c
void walker_start(core_t *core, uint64_t addr, access_t access, uint64_t cycle);
void walker_resume(core_t *core, uint64_t cycle); // the read that missed starts again in `cycle`

// port.c. port_request serves the cache that has been granted; the port is free again from the
// cycle after that cache sees the last reply.
void port_grant(core_t *core, uint64_t cycle);
bus_answer_t port_request(core_t *core, tandem_bus_request_t request, uint64_t cycle);

// late.c: LATE's work on an instruction that is parked, may park or may be interrupted.
void late_decide(core_t *core, uint64_t cycle);

// follow.c
void fast_follow(tandem_timing_t *timing, const tandem_cycle_t *before, const tandem_cycle_t *now);

// inspect.c
const char *fast_lost_name(unsigned cause);
void fast_inspect(const tandem_timing_t *timing, tandem_inspection_t *out);
size_t fast_tables(const tandem_timing_t *timing, tandem_table_t *tables);

#endif
