// A TCP server that only this machine can reach.
#ifndef SIM_LOOPBACK_H
#define SIM_LOOPBACK_H

#include <stdint.h>

// Returns a listening socket, or refuses, naming `option`. If *port is 0, it becomes a free one.
// The connections send at once, without waiting to fill a packet.
int loopback_listen(const char *option, uint16_t *port);

#endif
