// A SPI NOR flash with the commands that all the boards' chips share: 03, 0B, 02, 20, D8, 05, 06,
// 04, 01, 9F, AB and B9. It starts in deep power-down, as an iCE40 may leave it.
#ifndef BOARDS_SIM_SPI_FLASH_H
#define BOARDS_SIM_SPI_FLASH_H

#include <stdbool.h>
#include <stdint.h>

enum { FLASH_PAGE_BYTES = 256 };

// Set the first four fields, and leave the rest zero.
typedef struct {
    uint8_t *bytes;
    uint32_t size;            // a power of two
    uint32_t bitstream_bytes; // which nothing may change
    bool locked;              // the block-protect bits are set

    const char *breach; // the first rule that the master broke

    bool selected, sck, miso, awake, write_enabled;
    double busy_until, wakes_at;
    uint32_t bits, addr;
    uint8_t in, out, command;
    uint8_t page[FLASH_PAGE_BYTES];
} spi_flash_t;

// Shows the chip its pins at `now` seconds, and returns MISO.
bool spi_flash_step(spi_flash_t *flash, bool select, bool sck, bool mosi, double now);

#endif
