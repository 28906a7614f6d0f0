// The console's 16550, which needs no set-up. stdin, stdout and stderr are built on it.
#ifndef TANDEM_UART_H
#define TANDEM_UART_H

#include <stdbool.h>

void tandem_uart_put(char byte);
void tandem_uart_print(const char *text);

// Whether tandem_uart_get would return at once.
bool tandem_uart_readable(void);

// Waits for a byte. Gives -1 at the end of the input.
int tandem_uart_get(void);

// Whether the external interrupt is pending while the UART is readable.
void tandem_uart_interrupt_on_input(bool enabled);

#endif
