#include "sim/load/terminal.h"

#include "sim/os/keyboard.h"
#include "sim/support/process.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 10, CHALLENGES = 4 };

// Without flow control, input goes at a tenth of the usual line's speed.
enum { PACED_BYTES = 100 };
static const double PACE_SECONDS = 0.01, SILENCE_BEFORE_BREAK = 0.25;

static bool has_receipts(const terminal_t *terminal) {
    return terminal->output.receipt[0];
}

void terminal_prepare(terminal_t *terminal, program_t *program) {
    symbol_t symbol = program_symbol(program, "__tandem_receipt");
    char *receipt = program_bytes(program, symbol);
    if (!receipt || symbol.size != MARK_BYTES) return;
    output_choose_receipt(&terminal->output);
    memcpy(receipt, terminal->output.receipt, MARK_BYTES);
}

void terminal_serve_os(terminal_t *terminal, bool quiet) {
    terminal->has_keyboard = isatty(STDIN_FILENO);
    terminal->has_typist = !terminal->has_keyboard;
    terminal->typist.prompt_seconds = 0.1; // a USB adapter holds bytes back
    if (terminal->has_keyboard) keyboard_take(quiet);
}

static void read_keys(terminal_t *terminal) {
    uint8_t keys[4096];
    const int count = keyboard_read(keys, sizeof keys);
    buffer_forget(&terminal->input);
    if (count > 0) buffer_add(&terminal->input, keys, (size_t)count);
    terminal->input_ended = count < 0;
}

// A byte at a time, which a kernel can keep up with. Nothing shows when it starts to listen, so the
// typist waits for a first prompt.
static void type_input(terminal_t *terminal, const port_t *port) {
    buffer_t *input = &terminal->input;
    const double now = seconds_now();
    if (!typist_is_ready(&terminal->typist, now) || !terminal->typist.has_seen_prompt) return;
    const int next = buffer_left(input)      ? input->bytes[input->taken++]
                     : terminal->input_ended ? TANDEM_INPUT_END
                                             : TANDEM_INPUT_NOT_YET;
    const int key = typist_types(&terminal->typist, next, now);
    if (key >= 0) port_write(port, &(uint8_t){(uint8_t)key}, 1);
    terminal->script_is_over = key == TANDEM_INPUT_END;
}

static void read_input(terminal_t *terminal) {
    uint8_t bytes[4096];
    ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) return;
    buffer_forget(&terminal->input);
    for (ssize_t i = 0; i < size; i++) {
        buffer_put(&terminal->input, bytes[i]);
        if (bytes[i] == BOOT_INPUT_ESCAPE && has_receipts(terminal))
            buffer_put(&terminal->input, bytes[i]);
    }
    terminal->input_ended = size <= 0;
    if (terminal->input_ended && has_receipts(terminal))
        buffer_add(&terminal->input, (uint8_t[]){BOOT_INPUT_ESCAPE, 0}, 2);
    else if (terminal->input_ended)
        terminal->end_is_owed = terminal->sent || isatty(STDIN_FILENO);
}

static size_t room_on_board(const terminal_t *terminal) {
    if (!has_receipts(terminal)) return seconds_now() < terminal->next_send ? 0 : PACED_BYTES;
    return BOOT_QUEUE_BYTES + terminal->output.receipts * BOOT_RECEIPT_BYTES - terminal->sent;
}

static void send_input(terminal_t *terminal, const port_t *port) {
    buffer_t *input = &terminal->input;
    size_t room = room_on_board(terminal),
           size = buffer_left(input) < room ? buffer_left(input) : room;
    if (size) {
        bool outgrows_queue =
            terminal->sent <= BOOT_QUEUE_BYTES && terminal->sent + size > BOOT_QUEUE_BYTES;
        if (outgrows_queue && !has_receipts(terminal) && !isatty(STDIN_FILENO))
            say("the program does not read through the runtime, so it loses input if it falls %d "
                "bytes behind; use stdin or tandem_uart_get, and do not strip it",
                BOOT_QUEUE_BYTES);
        port_write(port, input->bytes + input->taken, size);
        input->taken += size;
        terminal->sent += size;
        terminal->last_heard = seconds_now();
        terminal->next_send = terminal->last_heard + PACE_SECONDS;
    }
    // The break would garble output, so it waits until the program seems to be waiting too.
    if (terminal->end_is_owed && seconds_now() - terminal->last_heard > SILENCE_BEFORE_BREAK) {
        port_end_input(port);
        terminal->end_is_owed = false;
    }
}

// No more than a pipe takes without blocking: the board cannot wait for a slow reader.
static void write_output(terminal_t *terminal) {
    buffer_t *text = &terminal->output.text;
    size_t size = buffer_left(text) < PIPE_BUF ? buffer_left(text) : PIPE_BUF;
    ssize_t written = write(STDOUT_FILENO, text->bytes + text->taken, size);
    if (written < 0 && errno != EAGAIN && !stop_signal())
        refuse("cannot write the program's output (%s); check where it goes", strerror(errno));
    if (written <= 0) return;
    for (ssize_t i = 0; terminal->has_typist && i < written; i++)
        typist_sees(&terminal->typist, text->bytes[text->taken + (size_t)i], seconds_now());
    text->taken += (size_t)written;
    terminal->mid_line = text->bytes[text->taken - 1] != '\n';
    if (text->taken > buffer_left(text)) buffer_forget(text);
}

static void sift_heard(terminal_t *terminal, buffer_t *heard, size_t end) {
    output_sift(&terminal->output, heard->bytes + heard->taken, end - heard->taken);
    heard->size = heard->taken = 0;
}

// Only the ROM can answer a request with a fresh tag, so nothing that a program prints can pass
// for its end.
static bool rom_confirms_end(terminal_t *terminal, link_t *link) {
    buffer_t *heard = &link->heard;
    reply_t reply;
    bool answered = false;
    for (int tries = 0; tries < CHALLENGES && !answered; tries++)
        answered = link_try(link, (boot_header_t){.kind = BOOT_HELLO}, NULL, &reply);
    if (answered) memcpy(&link->hello, reply.body, sizeof link->hello);
    bool ended = answered && link->hello.outcome & BOOT_ENDED;

    // What came meanwhile is the program's, up to the ROM's last notice.
    size_t end = heard->size;
    while (
        ended && end &&
        (end < MARK_BYTES || memcmp(heard->bytes + end - MARK_BYTES, BOOT_NOTICE, MARK_BYTES) != 0))
        end--;
    if (!ended) output_release(&terminal->output, 0);
    heard->taken = 0;
    sift_heard(terminal, heard, end);
    if (ended) output_release(&terminal->output, link->hello.notices);
    return ended;
}

bool terminal_run(terminal_t *terminal, link_t *link) {
    enum { BOARD, INPUT, OUTPUT };
    const output_filter_t *output = &terminal->output;
    sift_heard(terminal, &link->heard, link->heard.size);
    terminal->last_heard = seconds_now();
    for (bool ended = false; !ended || buffer_left(&output->text);) {
        bool wants_input = !ended && !terminal->input_ended && !buffer_left(&terminal->input);
        struct pollfd files[] = {
            [BOARD] = {ended ? -1 : link->port.file, POLLIN, 0},
            [INPUT] = {wants_input ? STDIN_FILENO : -1, POLLIN, 0},
            [OUTPUT] = {buffer_left(&output->text) ? STDOUT_FILENO : -1, POLLOUT, 0},
        };
        int ready = poll(files, COUNT(files), TICK_MILLISECONDS);
        if (stop_signal() || terminal->script_is_over) return false;
        if (files[BOARD].revents && port_read(&link->port, &link->heard, 0)) {
            sift_heard(terminal, &link->heard, link->heard.size);
            terminal->last_heard = seconds_now();
        }
        if (files[OUTPUT].revents) write_output(terminal);
        if (files[INPUT].revents) (terminal->has_keyboard ? read_keys : read_input)(terminal);
        if (ended) continue;
        if (!output->notices)
            (terminal->has_typist ? type_input : send_input)(terminal, &link->port);
        else if (ready == 0)
            ended = rom_confirms_end(terminal, link);
    }
    return true;
}
