// A simulated board as its surroundings see it.
#ifndef BOARDS_SIM_PINS_H
#define BOARDS_SIM_PINS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool uart_rx, flash_miso, tck, tms, tdi; // into the board
    bool uart_tx, flash_select, flash_sck, flash_mosi, tdo;
    uint8_t leds;
} pins_t;

typedef struct {
    double clock_hz;
    uint32_t baud, ram_bytes, flash_start, flash_bytes;
    bool has_debug;
} board_facts_t;

// Flip-flops that have no initial value start at random, from `seed`.
board_facts_t board_power_on(unsigned seed);

// From now on, this bit of each 64-bit word in the SDRAM reads as 1.
void board_stick_sdram_bit(unsigned bit);

// One cycle of the system's clock.
void board_tick(pins_t *pins);

#endif
