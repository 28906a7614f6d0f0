// Breakpoints and watchpoints, as the engines see them.
#ifndef MODEL_POINTS_H
#define MODEL_POINTS_H

#include "tandem/debug.h"

enum { POINT_FILTER_SIZE = 2048 }; // the half words of a page

typedef struct {
    bool any;
    tandem_pause_t pause;
    bool filter[POINT_FILTER_SIZE];
    tandem_points_t set;
} points_t;

// Looks only at the place in the page, so a physical address will do.
static inline bool points_may_break_at(const points_t *points, uint64_t addr) {
    return points->filter[addr / 2 % POINT_FILTER_SIZE];
}

static inline bool points_break_at(const points_t *points, uint64_t pc) {
    if (!points_may_break_at(points, pc)) return false;
    for (size_t i = 0; i < points->set.breakpoint_count; i++)
        if (points->set.breakpoints[i] == pc) return true;
    return false;
}

static inline bool points_may_pause(const points_t *points, uint64_t pc,
                                    const tandem_retirement_t *retired) {
    return points_may_break_at(points, pc) || points->set.steps ||
           (points->set.watchpoint_count && (retired->mem_read || retired->mem_write));
}

static inline bool watchpoint_overlaps(const tandem_watchpoint_t *watch, uint64_t addr,
                                       uint64_t size) {
    return addr - watch->addr < watch->size || watch->addr - addr < size;
}

// Pauses the machine if a point asks for that after this retirement.
void points_check(tandem_machine_t *machine, const tandem_retirement_t *retired);

#endif
