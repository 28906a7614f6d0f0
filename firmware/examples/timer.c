// A periodic interrupt, with the core asleep in between.
#include <stdio.h>
#include <tandem/timer.h>
#include <tandem/trap.h>

enum { PERIOD = 200 * TANDEM_TICKS_PER_MICROSECOND };

static volatile int ticks;

static void on_tick(struct tandem_frame *frame) {
    (void)frame;
    ticks++;
    tandem_timer_set(tandem_timer_now() + PERIOD);
}

int main(void) {
    tandem_timer_set(tandem_timer_now() + PERIOD);
    tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, on_tick);
    for (int tick = 1; tick <= 5; tick++) {
        while (ticks < tick)
            tandem_sleep_and_handle();
        printf("tick %d\n", tick);
    }
    return 0;
}
