// Requests to the boot ROM, one at a time, each repeated until it is acknowledged.
#ifndef SIM_LOAD_LINK_H
#define SIM_LOAD_LINK_H

#include "sim/load/port.h"
#include "sim/load/reply.h"

typedef struct {
    port_t port;
    double timeout; // for a reply, in seconds; it grows if one comes late
    boot_hello_t hello;
    buffer_t heard;            // what follows the last reply is not yet taken
    uint32_t tag, overdue_tag; // of the last request, and of the last that timed out
    uint32_t block_bytes;
    unsigned repeats;
    unsigned failures, silences; // since a request last got through
} link_t;

link_t link_open(const char *path, uint32_t baud, double timeout);

// Brings the board back to its boot ROM, whatever it was doing, and fills in `hello`.
void link_restart(link_t *link);

// Sends a request once. False if it or its reply was lost.
bool link_try(link_t *link, boot_header_t request, const void *body, reply_t *reply);

// Counts a request that was lost, and refuses if the line seems hopeless.
void link_note_failure(link_t *link);

// Has the ROM carry out a request that has no body.
reply_t link_ask(link_t *link, boot_header_t request);

// Carries out the start of a BOOT_WRITE or BOOT_ZERO, and gives the number of bytes done.
uint32_t link_send_block(link_t *link, boot_header_t request, const void *body);

#endif
