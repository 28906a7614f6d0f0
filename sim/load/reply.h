// Picks the boot ROM's replies out of all that a board sends.
#ifndef SIM_LOAD_REPLY_H
#define SIM_LOAD_REPLY_H

#include "firmware/boot/protocol.h"

typedef struct {
    boot_header_t header;
    uint8_t body[128];
} reply_t;

// Starts as {0}.
typedef struct {
    uint8_t frame[2 * sizeof(reply_t) + 1];
    size_t size, next;
} reply_reader_t;

// True if this byte completes a sound reply, which is then in `reply`.
bool reply_read(reply_reader_t *reader, uint8_t byte, reply_t *reply);

// Refuses with the cause and the cure, unless the ROM has done what `request` asked.
void reply_check(const reply_t *reply, const boot_header_t *request);

#endif
