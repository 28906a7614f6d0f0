// Input by interrupt: the handler counts what arrives while the core sleeps. Ctrl-D ends it.
#include <stdio.h>
#include <tandem/trap.h>
#include <tandem/uart.h>

static volatile int bytes, lines;
static volatile bool ended;

static void on_input(struct tandem_frame *frame) {
    (void)frame;
    while (!ended && tandem_uart_readable()) {
        int byte = tandem_uart_get();
        ended = byte < 0;
        bytes += !ended;
        lines += byte == '\n';
    }
    if (ended) tandem_uart_interrupt_on_input(false);
}

int main(void) {
    tandem_on_interrupt(TANDEM_EXTERNAL_INTERRUPT, on_input);
    tandem_uart_interrupt_on_input(true);
    while (!ended)
        tandem_sleep_and_handle();
    printf("%d bytes in %d lines\n", bytes, lines);
    return 0;
}
