#include "isa/blocks.h"

static bool same_for_blocks(const tandem_points_t *a, const tandem_points_t *b) {
    return !a->watchpoint_count && !b->watchpoint_count &&
           a->breakpoint_count == b->breakpoint_count &&
           !memcmp(a->breakpoints, b->breakpoints, a->breakpoint_count * sizeof *a->breakpoints);
}

void tandem_machine_set_points(tandem_machine_t *machine, const tandem_points_t *set) {
    points_t *points = &machine->points;
    if (!same_for_blocks(&points->set, set)) blocks_drop(machine);
    *points = (points_t){.any = set->steps || set->breakpoint_count || set->watchpoint_count,
                         .set = *set};
    for (size_t i = 0; i < set->breakpoint_count; i++)
        points->filter[set->breakpoints[i] / 2 % POINT_FILTER_SIZE] = true;
}

static int watchpoint_touched(const tandem_machine_t *machine, const tandem_retirement_t *retired) {
    const tandem_points_t *set = &machine->points.set;
    for (size_t i = 0; i < set->watchpoint_count; i++) {
        const tandem_watchpoint_t *watch = &set->watchpoints[i];
        if (((watch->reads && retired->mem_read) || (watch->writes && retired->mem_write)) &&
            watchpoint_overlaps(watch, machine->hart.data_address, 1U << retired->mem_size))
            return (int)i;
    }
    return -1;
}

void points_check(tandem_machine_t *machine, const tandem_retirement_t *retired) {
    points_t *points = &machine->points;
    const int watchpoint = watchpoint_touched(machine, retired);
    if (watchpoint < 0 && !points->set.steps && !points_break_at(points, machine->hart.pc)) return;
    points->pause = (tandem_pause_t){.took_interrupt = retired->cause & CAUSE_INTERRUPT,
                                     .watchpoint = watchpoint};
    stop_machine(machine, TANDEM_STOP_PAUSE, machine->hart.pc, 0);
}

void tandem_machine_revive(tandem_machine_t *machine) {
    machine->stop = (tandem_stop_t){.reason = TANDEM_RUNNING};
}

bool tandem_machine_take_pause(tandem_machine_t *machine, tandem_pause_t *pause) {
    if (machine->stop.reason != TANDEM_STOP_PAUSE) return false;
    tandem_machine_revive(machine);
    *pause = machine->points.pause;
    return true;
}

void tandem_machine_set_observer(tandem_machine_t *machine,
                                 bool (*retired)(void *, const tandem_retirement_t *, uint64_t)) {
    machine->host.retired = retired;
}
