// The 16550, and the host's console behind it.
#ifndef MODEL_SOC_UART_H
#define MODEL_SOC_UART_H

#include "tandem/machine.h"

typedef struct {
    const tandem_host_t *host; // null if another core's UART does the talking
    uint64_t byte_cycles;
    uint64_t idle_from;  // the transmitter
    int input;           // a byte or a TANDEM_INPUT_ value
    uint64_t input_from; // when LSR shows it
    bool polled;         // since a byte was last sent

    // While the host has nothing, the isa engine saves up its questions and asks them together,
    // since each stop costs it more than the cycles between two.
    bool may_save_up, saves_up;

    uint8_t ier, lcr, scr;
    bool serves_os;               // ext_s, without which the next two stay false
    bool idle_read, idle_claimed; // the two ways to acknowledge the transmitter's interrupt
} uart_t;

void uart_init(uart_t *uart, const tandem_config_t *config, const tandem_host_t *host);

// `lanes` is 0xff in each byte of the word that the access covers.
uint64_t uart_read(uart_t *uart, uint64_t lanes, uint64_t cycle);
void uart_write(uart_t *uart, uint64_t lanes, uint64_t word, uint64_t cycle);
bool uart_write_sends(const uart_t *uart, uint64_t lanes);

// Must be called in each cycle that uart_next_change names.
void uart_advance(uart_t *uart, uint64_t cycle);
uint64_t uart_next_change(const uart_t *uart, uint64_t cycle);
bool uart_interrupt(const uart_t *uart, uint64_t cycle);
void uart_note_claim(uart_t *uart, uint64_t cycle); // of its source, in the PLIC

#endif
