#include "soc/uart.h"

#include "isa/bits.h"

enum { DATA = 0, IER = 1, IIR = 2, LCR = 3, LSR = 5, MSR = 6, SCR = 7 };
enum { IER_INPUT = 1, IER_IDLE = 2, IER_END = 4, LCR_DLAB = 0x80 };
enum { IIR_NONE = 1, IIR_IDLE = 2, IIR_INPUT = 4, IIR_END = 6 };
enum { LSR_DATA = 0x01, LSR_END = 0x10, LSR_IDLE = 0x60 };
enum { MSR_CONNECTED = 0xb0 };
enum { ASK_PERIOD = 256, SAVED_UP_ASKS = 64, INPUT_DELAY = 4 };

void uart_init(uart_t *uart, const tandem_config_t *config, const tandem_host_t *host) {
    uint64_t baud = config->uart_baud;
    *uart = (uart_t){.host = host,
                     .byte_cycles = baud ? 10 * ((config->clock_hz + baud / 2) / baud) : 0,
                     .serves_os = config->ext_s,
                     .input = TANDEM_INPUT_NOT_YET};
}

static uint8_t byte_of(uint64_t word, unsigned offset) {
    return (uint8_t)(word >> 8 * offset);
}

static uint8_t line_status(const uart_t *uart, uint64_t cycle) {
    uint8_t status = cycle >= uart->idle_from ? LSR_IDLE : 0;
    if (uart->input == TANDEM_INPUT_NOT_YET || cycle < uart->input_from) return status;
    return status | (uart->input == TANDEM_INPUT_END ? LSR_END : LSR_DATA);
}

static uint8_t interrupt_id(const uart_t *uart, uint64_t cycle) {
    uint8_t status = line_status(uart, cycle);
    if (uart->ier & IER_END && status & LSR_END) return IIR_END;
    if (uart->ier & IER_INPUT && status & LSR_DATA) return IIR_INPUT;
    return uart->ier & IER_IDLE && status & LSR_IDLE && !uart->idle_read ? IIR_IDLE : IIR_NONE;
}

bool uart_interrupt(const uart_t *uart, uint64_t cycle) {
    uint8_t id = interrupt_id(uart, cycle);
    return id == IIR_IDLE ? !uart->idle_claimed : id != IIR_NONE;
}

void uart_note_claim(uart_t *uart, uint64_t cycle) {
    uart->idle_claimed |= uart->ier & IER_IDLE && cycle >= uart->idle_from;
}

static void ask_host(uart_t *uart, uint64_t cycle) {
    const tandem_host_t *host = uart->host;
    if (uart->input != TANDEM_INPUT_NOT_YET) return;
    uart->input = host && host->console_read ? host->console_read(host->context) : TANDEM_INPUT_END;
    uart->input_from = cycle + INPUT_DELAY;
}

static uint64_t ask_period(const uart_t *uart) {
    return uart->saves_up ? SAVED_UP_ASKS * ASK_PERIOD : ASK_PERIOD;
}

void uart_advance(uart_t *uart, uint64_t cycle) {
    if (!(uart->ier & IER_INPUT) || cycle & (ask_period(uart) - 1)) return;
    for (uint64_t asks = ask_period(uart) / ASK_PERIOD; asks; asks--)
        ask_host(uart, cycle);
    uart->saves_up = uart->may_save_up && uart->input == TANDEM_INPUT_NOT_YET;
}

uint64_t uart_next_change(const uart_t *uart, uint64_t cycle) {
    uint64_t next = uart->ier & IER_IDLE && cycle < uart->idle_from ? uart->idle_from : NEVER;
    if (uart->ier & IER_INPUT && uart->input == TANDEM_INPUT_NOT_YET)
        return earlier(next, (cycle | (ask_period(uart) - 1)) + 1);
    return uart->ier && cycle < uart->input_from ? earlier(next, uart->input_from) : next;
}

uint64_t uart_read(uart_t *uart, uint64_t lanes, uint64_t cycle) {
    uint64_t status = line_status(uart, cycle);
    uint64_t word = (uint64_t)interrupt_id(uart, cycle) << 8 * IIR |
                    (uint64_t)uart->lcr << 8 * LCR | status << 8 * LSR |
                    (uint64_t)uart->scr << 8 * SCR;
    if (uart->serves_os) {
        word |= (uint64_t)MSR_CONNECTED << 8 * MSR;
        uart->idle_read |= byte_of(lanes, IIR) && byte_of(word, IIR) == IIR_IDLE;
    }
    if (byte_of(lanes, LSR) && status & LSR_IDLE) {
        // A driver polls once before each byte that it sends; a second poll is a wait for input.
        if (uart->polled && !(uart->ier & IER_INPUT)) ask_host(uart, cycle);
        uart->polled = true;
    }
    if (uart->lcr & LCR_DLAB) return word;
    if (byte_of(lanes, DATA) && status & LSR_DATA) {
        word |= (uint8_t)uart->input;
        uart->input = TANDEM_INPUT_NOT_YET;
    }
    return word | (uint64_t)uart->ier << 8 * IER;
}

bool uart_write_sends(const uart_t *uart, uint64_t lanes) {
    return byte_of(lanes, DATA) && !(uart->lcr & LCR_DLAB);
}

void uart_write(uart_t *uart, uint64_t lanes, uint64_t word, uint64_t cycle) {
    if (uart_write_sends(uart, lanes)) {
        const tandem_host_t *host = uart->host;
        if (host && host->console_write) host->console_write(host->context, byte_of(word, DATA));
        uart->idle_from = cycle + 1 + uart->byte_cycles;
        uart->polled = uart->idle_read = uart->idle_claimed = false;
    }
    if (byte_of(lanes, IER) && !(uart->lcr & LCR_DLAB))
        uart->ier = byte_of(word, IER) & (IER_INPUT | IER_IDLE | IER_END);
    if (!(uart->ier & IER_IDLE)) uart->idle_read = uart->idle_claimed = false;
    if (byte_of(lanes, LCR)) uart->lcr = byte_of(word, LCR);
    if (byte_of(lanes, SCR)) uart->scr = byte_of(word, SCR);
}
