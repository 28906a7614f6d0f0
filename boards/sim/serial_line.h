// The host's end of a serial line: bytes into levels and back, in seconds of simulated time.
#ifndef BOARDS_SIM_SERIAL_LINE_H
#define BOARDS_SIM_SERIAL_LINE_H

#include <stdbool.h>
#include <stdint.h>

// One byte on its way, in either direction. It starts as {0}.
typedef struct {
    bool busy;
    double start, baud;
    unsigned bits;    // the start bit is the lowest
    unsigned sampled; // by a receiver
    bool was_high;    // likewise
} frame_t;

void frame_send(frame_t *frame, uint8_t byte, double baud, double now);

// The level of the line that `frame` is sent on.
bool frame_level(frame_t *frame, double now);

// Follows a line, and returns each byte at the middle of its stop bit; otherwise -1.
int frame_receive(frame_t *frame, bool level, double baud, double now);

#endif
