#include "../boot/protocol.h"
#include <tandem/platform.h>
#include <tandem/trap.h>
#include <tandem/uart.h>

#define DATA TANDEM_REGISTER(uint8_t, TANDEM_UART)
#define INTERRUPT_ENABLE TANDEM_REGISTER(uint8_t, TANDEM_UART + 1)
#define LINE_STATUS TANDEM_REGISTER(uint8_t, TANDEM_UART + 5)

enum { DATA_READY = 0x01, INPUT_ENDED = 0x10, ROOM_TO_SEND = 0x20 };
enum { ON_DATA = 0x01, ON_INPUT_END = 0x04 };

// `tandem load` writes this into the image, to turn on the flow control that protocol.h describes.
uint64_t __tandem_receipt __attribute__((section(".data.__tandem_receipt")));
static bool host_has_ended_input;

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
    INTERRUPT_ENABLE = enabled ? ON_DATA | ON_INPUT_END : 0;
}

bool tandem_uart_readable(void) {
    return host_has_ended_input || LINE_STATUS & (DATA_READY | INPUT_ENDED);
}

static void send_receipt(void) {
    bool were_on = tandem_interrupts_off();
    for (uint64_t rest = __tandem_receipt; rest; rest >>= 8)
        tandem_uart_put((char)rest);
    tandem_interrupts_restore(were_on);
}

static int receive(void) {
    static unsigned received;
    uint8_t status;
    while (!((status = LINE_STATUS) & DATA_READY))
        if (status & INPUT_ENDED) return -1;
    int byte = DATA;
    if (__tandem_receipt && ++received % BOOT_RECEIPT_BYTES == 0) send_receipt();
    return byte;
}

int tandem_uart_get(void) {
    if (host_has_ended_input) return -1;
    int byte = receive();
    if (byte != BOOT_INPUT_ESCAPE || !__tandem_receipt) return byte;
    host_has_ended_input = receive() != BOOT_INPUT_ESCAPE;
    return host_has_ended_input ? -1 : byte;
}
