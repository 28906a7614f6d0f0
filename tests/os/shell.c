// Stands in for a kernel and its shell: it drops what comes while it starts, and then shows each
// line that it is given in hex. `q` ends it, and Ctrl-D does not.
#include <stdio.h>
#include <tandem/board.h>
#include <tandem/timer.h>

#define UART(offset) TANDEM_REGISTER(uint8_t, TANDEM_UART + (offset))
enum { DATA = 0, IER = 1, LSR = 5, CONTROL_D = 4 };

int main(void) {
    UART(IER) = 1;
    while (tandem_timer_now() < TANDEM_MTIME_HZ / 500)
        (void)UART(DATA);
    for (;;) {
        fputs("\n$ ", stdout);
        fflush(stdout);
        for (int key = 0; key != '\n' && key != '\r' && key != CONTROL_D;) {
            while (!(UART(LSR) & 1)) {
            }
            key = UART(DATA);
            if (key == 'q') return 7;
            printf("%02x.", key);
            fflush(stdout);
        }
    }
}
