// A pseudo-terminal that stands for a board's USB serial port.
#ifndef BOARDS_SIM_TERMINAL_H
#define BOARDS_SIM_TERMINAL_H

#include <stdbool.h>
#include <stdint.h>

// Makes `link` a symbolic link to a new terminal, raw and at `baud`, until the program exits.
void terminal_open(const char *link, uint32_t baud);

// Takes the next byte that the host wrote, with the speed that its port had then. A pseudo-terminal
// carries no break, so that is how a host makes one: a zero byte at a low speed.
bool terminal_take(uint8_t *byte, uint32_t *baud);

// Like a real port, it loses what nobody reads.
void terminal_give(uint8_t byte);

#endif
