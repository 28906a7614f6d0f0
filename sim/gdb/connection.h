// The protocol's framing: checksums, acknowledgements and escapes.
#ifndef SIM_GDB_CONNECTION_H
#define SIM_GDB_CONNECTION_H

#include "sim/run/console.h"

#include <stdio.h>

enum { PACKET_BYTES = 16384 };

typedef struct {
    char bytes[PACKET_BYTES + 1]; // with a NUL after them
    size_t size;
} packet_t;

// Starts with only the first two set.
typedef struct {
    int socket;
    console_t *console; // which has been given the socket
    bool skips_acknowledgements, is_closed;
    char input[4096];
    size_t input_next, input_end;
    char frame[2 * PACKET_BYTES + sizeof "$#00"]; // the last that was sent
    size_t frame_size;
} connection_t;

// Waits for a sound packet. False if GDB has gone, or a signal has come.
bool connection_receive(connection_t *connection, packet_t *packet);

// `size` is at most PACKET_BYTES.
void connection_send(connection_t *connection, const char *bytes, size_t size);

// Text for GDB's terminal, while it waits for a stop or for a monitor command's reply.
void connection_print(connection_t *connection, const char *text);

// Whether GDB has sent Ctrl-C or anything else, or has gone. It does not wait.
bool connection_interrupts(connection_t *connection);

void write_hex(const void *bytes, size_t size, FILE *out);

// False unless `text` is exactly `size` bytes in hexadecimal.
bool read_hex(const char *text, void *bytes, size_t size);

#endif
