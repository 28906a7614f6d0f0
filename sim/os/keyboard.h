// The terminal as an operating system's keyboard: it gets each key at once, Ctrl-C too. As in QEMU,
// Ctrl-A X is the way out, and Ctrl-A twice sends one.
#ifndef SIM_OS_KEYBOARD_H
#define SIM_OS_KEYBOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Takes standard input, which must be a terminal, until this process ends.
void keyboard_take(bool quiet);

// Reads the keys that have come, and returns how many are for the guest; -1 if the terminal has
// gone. The way out acts as Ctrl-C otherwise does.
int keyboard_read(uint8_t *keys, size_t room);

#endif
