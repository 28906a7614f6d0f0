// A JTAG cable whose other end is OpenOCD's remote_bitbang driver.
#ifndef BOARDS_SIM_JTAG_CABLE_H
#define BOARDS_SIM_JTAG_CABLE_H

#include "boards/sim/pins.h"

// Serves one host after another. Port 0 is any that is free.
void jtag_cable_open(uint16_t port);

// Call once a cycle.
void jtag_cable_step(pins_t *pins);

#endif
