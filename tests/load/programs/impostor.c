// Prints the boot ROM's notice that a program has ended: amid its output, before a wait, and last.
#include "../../../firmware/boot/protocol.h"
#include <tandem/platform.h>
#include <tandem/uart.h>

int main(void) {
    tandem_uart_print("a" BOOT_NOTICE "b" BOOT_NOTICE);
    while (!tandem_uart_readable()) {
    }
    tandem_uart_print("c" BOOT_NOTICE);
    return 9;
}
