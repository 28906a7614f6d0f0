// The CLINT. Time is worked out from the cycle number, so nothing ticks.
#ifndef MODEL_SOC_CLINT_H
#define MODEL_SOC_CLINT_H

#include "isa/bits.h"
#include "tandem/config.h"

enum { MTIME_HZ = 10000000 };

typedef struct {
    uint64_t clock_hz;
    uint64_t mtime_offset;
    uint64_t mtimecmp;
    uint64_t stimecmp; // the hart's CSR, kept here because it is compared in the same way
    bool msip;
} clint_t;

static inline uint64_t clint_ticks(const clint_t *clint, uint64_t cycle) {
    return (uint64_t)((unsigned __int128)cycle * MTIME_HZ / clint->clock_hz);
}

static inline uint64_t clint_mtime(const clint_t *clint, uint64_t cycle) {
    return clint_ticks(clint, cycle) + clint->mtime_offset;
}

static inline void clint_set_mtime(clint_t *clint, uint64_t cycle, uint64_t value) {
    clint->mtime_offset = value - clint_ticks(clint, cycle);
}

static inline bool clint_timer_due(const clint_t *clint, uint64_t compare, uint64_t cycle) {
    return clint_mtime(clint, cycle) >= compare;
}

// The next cycle in which mtime reaches `compare` or wraps round; NEVER if that is centuries away.
static inline uint64_t clint_next_change(const clint_t *clint, uint64_t compare, uint64_t cycle) {
    uint64_t ticks =
        (clint_timer_due(clint, compare, cycle) ? 0 : compare) - clint_mtime(clint, cycle);
    if (ticks == 0 || ticks >> 56) return NEVER;
    unsigned __int128 tick = (unsigned __int128)clint_ticks(clint, cycle) + ticks;
    unsigned __int128 when = (tick * clint->clock_hz + MTIME_HZ - 1) / MTIME_HZ;
    return when >> 63 ? NEVER : (uint64_t)when;
}

#endif
