// The machine timer. It counts TANDEM_MTIME_HZ ticks a second, whatever the core's clock.
#ifndef TANDEM_TIMER_H
#define TANDEM_TIMER_H

#include <stdint.h>
#include <tandem/platform.h>

#define TANDEM_TICKS_PER_MICROSECOND (TANDEM_MTIME_HZ / 1000000)
#define TANDEM_NEVER UINT64_MAX

static inline uint64_t tandem_timer_now(void) {
    return TANDEM_REGISTER(uint64_t, TANDEM_MTIME);
}

// The timer interrupt is pending from `deadline` on, until a later one is set.
static inline void tandem_timer_set(uint64_t deadline) {
    TANDEM_REGISTER(uint64_t, TANDEM_MTIMECMP) = deadline;
}

static inline uint64_t tandem_timer_deadline(void) {
    return TANDEM_REGISTER(uint64_t, TANDEM_MTIMECMP);
}

#endif
