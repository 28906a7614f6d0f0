// Interrupted every few hundred cycles. The tests name its lines by number.
#include <tandem/timer.h>
#include <tandem/trap.h>

volatile int ticks, work;

void on_tick(struct tandem_frame *frame) {
    (void)frame;
    ticks++;
    tandem_timer_set(tandem_timer_now() + 25);
}

int main(void) {
    tandem_timer_set(0);
    tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, on_tick);
    tandem_interrupts_on();
    // clang-format off
    while (ticks < 20) work++;
    // clang-format on
    return 0;
}
