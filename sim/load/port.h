// A serial port, 8N1 without flow control. A call that fails refuses.
#ifndef SIM_LOAD_PORT_H
#define SIM_LOAD_PORT_H

#include "sim/load/buffer.h"

#include <stdbool.h>

typedef struct {
    const char *path;
    int file;
    uint32_t baud;
} port_t;

// The port of the one board that is plugged in.
const char *find_port(void);

port_t port_open(const char *path, uint32_t baud);
void port_write(const port_t *port, const void *bytes, size_t size);

// Adds what has arrived to `heard`, waiting at most so long for it. False if nothing has.
bool port_read(const port_t *port, buffer_t *heard, double seconds);

// The long break, which restarts the boot ROM, and the short one, which ends a program's input.
// What the board sends meanwhile is garbled.
void port_reset_board(const port_t *port);
void port_end_input(const port_t *port);

#endif
