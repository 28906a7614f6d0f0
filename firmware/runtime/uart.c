#include <tandem/platform.h>
#include <tandem/uart.h>

#define DATA TANDEM_REGISTER(uint8_t, TANDEM_UART)
#define INTERRUPT_ENABLE TANDEM_REGISTER(uint8_t, TANDEM_UART + 1)
#define LINE_STATUS TANDEM_REGISTER(uint8_t, TANDEM_UART + 5)

enum { DATA_READY = 0x01, INPUT_ENDED = 0x10, ROOM_TO_SEND = 0x20 };

void tandem_uart_put(char byte) {
    while (!(LINE_STATUS & ROOM_TO_SEND)) {
    }
    DATA = (uint8_t)byte;
}

void tandem_uart_print(const char *text) {
    while (*text)
        tandem_uart_put(*text++);
}

void tandem_uart_interrupt_on_input(bool enabled) {
    INTERRUPT_ENABLE = enabled;
}

bool tandem_uart_readable(void) {
    return LINE_STATUS & (DATA_READY | INPUT_ENDED);
}

int tandem_uart_get(void) {
    for (;;) {
        uint8_t status = LINE_STATUS;
        if (status & DATA_READY) return DATA;
        if (status & INPUT_ENDED) return -1;
    }
}
