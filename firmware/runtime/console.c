// The standard streams. They have no buffer, so a program that crashes or spins loses no output.
#include "runtime.h"
#include <stdio.h>
#include <tandem/uart.h>

static int put(char byte, FILE *stream) {
    (void)stream;
    tandem_uart_put(byte);
    return (unsigned char)byte;
}

static int get(FILE *stream) {
    (void)stream;
    int byte = tandem_uart_get();
    return byte < 0 ? _FDEV_EOF : byte;
}

// NOLINTBEGIN(cert-fio38-c,misc-non-copyable-objects): picolibc's way to make a stream
static FILE input = FDEV_SETUP_STREAM(NULL, get, NULL, _FDEV_SETUP_READ);
static FILE output = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
// NOLINTEND(cert-fio38-c,misc-non-copyable-objects)

REPLACEABLE FILE *const stdin = &input;
REPLACEABLE FILE *const stdout = &output;
REPLACEABLE FILE *const stderr = &output;
