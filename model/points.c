#include "isa/blocks.h"

void tandem_machine_set_points(tandem_machine_t *machine, const tandem_points_t *set) {
    points_t *points = &machine->points;
    blocks_drop(machine);
    *points = (points_t){.any = set->steps || set->breakpoint_count || set->watchpoint_count,
                         .every_instruction = set->steps,
                         .set = *set};
    for (size_t i = 0; i < set->breakpoint_count; i++)
        points->filter[set->breakpoints[i] / 2 % POINT_FILTER_SIZE] = true;
    for (size_t i = 0; i < set->watchpoint_count; i++)
        points->every_instruction |= set->watchpoints[i].reads;
}

static int watchpoint_touched(const tandem_points_t *set, const tandem_retirement_t *retired) {
    for (size_t i = 0; i < set->watchpoint_count; i++) {
        const tandem_watchpoint_t *watch = &set->watchpoints[i];
        if (((watch->reads && retired->mem_read) || (watch->writes && retired->mem_write)) &&
            (retired->mem_addr - watch->addr < watch->size ||
             watch->addr - retired->mem_addr < 1U << retired->mem_size))
            return (int)i;
    }
    return -1;
}

void points_check(tandem_machine_t *machine, const tandem_retirement_t *retired) {
    points_t *points = &machine->points;
    const bool at_breakpoint = points_break_at(points, machine->hart.pc);
    const int watchpoint = watchpoint_touched(&points->set, retired);
    if (LIKELY(!at_breakpoint && watchpoint < 0 && !points->set.steps)) return;
    points->pause = (tandem_pause_t){.at_breakpoint = at_breakpoint,
                                     .took_interrupt = retired->cause & CAUSE_INTERRUPT,
                                     .watchpoint = watchpoint};
    stop_machine(machine, TANDEM_STOP_PAUSE, machine->hart.pc, 0);
}

bool tandem_machine_take_pause(tandem_machine_t *machine, tandem_pause_t *pause) {
    if (machine->stop.reason != TANDEM_STOP_PAUSE) return false;
    machine->stop = (tandem_stop_t){.reason = TANDEM_RUNNING};
    *pause = machine->points.pause;
    return true;
}

void tandem_machine_set_observer(tandem_machine_t *machine,
                                 bool (*retired)(void *, const tandem_retirement_t *, uint64_t)) {
    machine->host.retired = retired;
}
