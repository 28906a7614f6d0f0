// Stands in for a kernel and its shell: it drops what comes while it starts, and then shows each
// line that it is given in hex. `q` ends it, and Ctrl-D does not. `t` runs tests, whose output
// pauses where it looks like a prompt.
#include <stdio.h>
#include <tandem/board.h>
#include <tandem/timer.h>

#define UART(offset) TANDEM_REGISTER(uint8_t, TANDEM_UART + (offset))
enum { DATA = 0, IER = 1, LSR = 5, CONTROL_D = 4 };

static void drop_input_for_a_while(void) {
    const uint64_t end = tandem_timer_now() + TANDEM_MTIME_HZ / 500;
    while (tandem_timer_now() < end)
        (void)UART(DATA);
}

static int run_tests(void) {
    for (int i = 0; i < 8; i++) {
        if (i < 4)
            fputs("\nnext test: ", stdout);
        else
            printf("\n%d%% ", 10 * i);
        fflush(stdout);
        drop_input_for_a_while();
    }
    return 8;
}

int main(void) {
    UART(IER) = 1;
    drop_input_for_a_while();
    for (;;) {
        fputs("\n$ ", stdout);
        fflush(stdout);
        for (int key = 0; key != '\n' && key != '\r' && key != CONTROL_D;) {
            while (!(UART(LSR) & 1)) {
            }
            key = UART(DATA);
            if (key == 'q') return 7;
            if (key == 't') return run_tests();
            printf("%02x.", key);
            fflush(stdout);
        }
    }
}
