// Every clock is the machine timer, so the epoch is the moment of reset.
#include "runtime.h"
#include <errno.h>
#include <sys/time.h>
#include <sys/times.h>
#include <tandem/timer.h>
#include <time.h>
#include <unistd.h>

enum { NANOSECONDS = 1000000000, NANOSECONDS_PER_TICK = NANOSECONDS / TANDEM_MTIME_HZ };

REPLACEABLE int clock_gettime(clockid_t clock, struct timespec *time) {
    (void)clock;
    uint64_t ticks = tandem_timer_now();
    time->tv_sec = (time_t)(ticks / TANDEM_MTIME_HZ);
    time->tv_nsec = (long)(ticks % TANDEM_MTIME_HZ * NANOSECONDS_PER_TICK);
    return 0;
}

REPLACEABLE int clock_getres(clockid_t clock, struct timespec *resolution) {
    (void)clock;
    if (resolution) *resolution = (struct timespec){.tv_nsec = NANOSECONDS_PER_TICK};
    return 0;
}

REPLACEABLE int timespec_get(struct timespec *time, int base) {
    return base == TIME_UTC && !clock_gettime(CLOCK_REALTIME, time) ? base : 0;
}

REPLACEABLE int gettimeofday(struct timeval *time, void *zone) {
    (void)zone;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (time) *time = (struct timeval){.tv_sec = now.tv_sec, .tv_usec = now.tv_nsec / 1000};
    return 0;
}

REPLACEABLE clock_t times(struct tms *usage) {
    clock_t now = tandem_timer_now() / (TANDEM_MTIME_HZ / CLOCKS_PER_SEC);
    *usage = (struct tms){.tms_utime = now};
    return now;
}

// It polls, which leaves the timer's one deadline to the program.
static void wait_ticks(uint64_t ticks) {
    uint64_t start = tandem_timer_now();
    while (tandem_timer_now() - start < ticks) {
    }
}

REPLACEABLE int nanosleep(const struct timespec *duration, struct timespec *remaining) {
    (void)remaining;
    if (duration->tv_sec < 0 || duration->tv_nsec < 0 || duration->tv_nsec >= NANOSECONDS) {
        errno = EINVAL;
        return -1;
    }
    wait_ticks((uint64_t)duration->tv_sec * TANDEM_MTIME_HZ +
               (uint64_t)(duration->tv_nsec + NANOSECONDS_PER_TICK - 1) / NANOSECONDS_PER_TICK);
    return 0;
}

REPLACEABLE int usleep(useconds_t microseconds) {
    wait_ticks((uint64_t)microseconds * TANDEM_TICKS_PER_MICROSECOND);
    return 0;
}

REPLACEABLE unsigned sleep(unsigned seconds) {
    wait_ticks((uint64_t)seconds * TANDEM_MTIME_HZ);
    return 0;
}
