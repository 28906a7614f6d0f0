// Prints its arguments, and then copies its input more slowly than the line brings it.
#include <tandem/timer.h>
#include <tandem/uart.h>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        tandem_uart_print(argv[i]);
        tandem_uart_put('\n');
    }
    for (int byte; (byte = tandem_uart_get()) >= 0;) {
        tandem_uart_put((char)byte);
        for (uint64_t until = tandem_timer_now() + 300; tandem_timer_now() < until;) {
        }
    }
    return argc;
}
