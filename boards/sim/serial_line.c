#include "boards/sim/serial_line.h"

enum { STOP_BIT = 9 };

void frame_send(frame_t *frame, uint8_t byte, double baud, double now) {
    *frame =
        (frame_t){.busy = true, .start = now, .baud = baud, .bits = 1U << STOP_BIT | byte << 1};
}

bool frame_level(frame_t *frame, double now) {
    if (!frame->busy) return true;
    unsigned position = (unsigned)((now - frame->start) * frame->baud);
    frame->busy = position <= STOP_BIT;
    return !frame->busy || frame->bits >> position & 1;
}

int frame_receive(frame_t *frame, bool level, double baud, double now) {
    if (!frame->busy && frame->was_high && !level) *frame = (frame_t){.busy = true, .start = now};
    frame->was_high = level;
    if (!frame->busy || (now - frame->start) * baud < frame->sampled + 0.5) return -1;

    frame->bits |= (unsigned)level << frame->sampled;
    bool false_start = frame->bits & 1, complete = frame->sampled++ == STOP_BIT;
    frame->busy = !false_start && !complete;
    return complete ? (uint8_t)(frame->bits >> 1) : -1;
}
