// What a profile has counted.
#ifndef SIM_PROFILE_COUNTS_H
#define SIM_PROFILE_COUNTS_H

#include "sim/abi/call_stack.h"
#include "sim/profile/profile.h"

// A row of costs has the cycles in which an instruction retired, then those lost to each cause.
enum { RETIRED = 0, MAX_COSTS = 2 * TANDEM_MAX_CAUSES + 1 };

// The calls from one instruction to one address.
typedef struct arc {
    struct arc *next; // from the same instruction
    struct site *callee;
    uint64_t calls;
    uint64_t costs[]; // of all that they ran
} arc_t;

// An instruction that has run, or that has been called.
typedef struct site {
    uint64_t addr;
    uint64_t calls; // to it
    arc_t *arcs;
    void *arc_index; // a tsearch tree of them

    // Known once the profile is finished.
    location_t location;
    const struct site *function; // the first site of its function

    uint64_t costs[];
} site_t;

enum { SITES_IN_PAGE = 2048, RECENT_PAGES = 1024 };

typedef struct {
    uint64_t number;
    site_t *sites[SITES_IN_PAGE];
} site_page_t;

struct profile {
    program_t *program;
    size_t cost_count;
    const char *cost_names[MAX_COSTS];
    uint64_t totals[MAX_COSTS];
    site_t **sites; // in order of address, once the profile is finished
    size_t site_count;

    const tandem_timing_t *timing;
    bool is_aftermath[MAX_COSTS];
    uint64_t next_cycle;

    // The latest instruction, and the calls that its cycles are part of: those that it has ended,
    // and the frame beyond them.
    site_t *last_site;
    bool last_was_amo;
    frame_t *last_frame;
    arc_t **ended;
    size_t ended_count;

    void *pages; // a tsearch tree
    site_page_t *recent_pages[RECENT_PAGES];
    call_stack_t stack;
};

static inline uint64_t cycles_in(const profile_t *profile, const uint64_t *costs) {
    uint64_t cycles = 0;
    for (size_t i = 0; i < profile->cost_count; i++)
        cycles += costs[i];
    return cycles;
}

static inline void add_costs(const profile_t *profile, uint64_t *sums, const uint64_t *costs) {
    for (size_t i = 0; i < profile->cost_count; i++)
        sums[i] += costs[i];
}

// The name of a site's function, with no control characters.
phrase_t function_name(const profile_t *profile, const site_t *site);

#endif
