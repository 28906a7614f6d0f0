// Changes every page of 48 MiB, and then sleeps for long enough to be given a checkpoint.
#include <tandem/csr.h>
#include <tandem/timer.h>

enum { BYTES = 48 << 20, TIMER_ENABLE = 0x80 };

volatile char *bytes = (char *)0x82000000;
int round_number;

void after_round(void) {}

int main(void) {
    tandem_csr_write(mie, TIMER_ENABLE);
    for (round_number = 1;; round_number++) {
        for (int at = 0; at < BYTES; at += 4096)
            bytes[at] = (char)round_number;
        tandem_timer_set(tandem_timer_now() + 60000000);
        __asm__ volatile("wfi");
        after_round();
    }
}
