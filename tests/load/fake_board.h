// The boot ROM's loader on the host, with memories of their exact sizes, so that the sanitizers see
// any access outside them, and with the pin-level model of the flash.
#ifndef TESTS_LOAD_FAKE_BOARD_H
#define TESTS_LOAD_FAKE_BOARD_H

#include "boards/sim/spi_flash.h"
#include "firmware/boot/protocol.h"
#include "sim/load/buffer.h"

typedef struct {
    boot_system_t system;
    uint8_t *ram, *low_ram; // without the ROM's stack
    spi_flash_t flash;
    bool loses_writes; // the RAM chip gives back something else

    uint64_t patience; // ticks for which to run on without input

    buffer_t input, output;
    uint32_t entry; // where the loader jumped; zero if it did not
} fake_board_t;

extern fake_board_t board;

// A new board, with empty memories and flash.
void board_make(const boot_system_t *system);

// Runs from a reset until the loader jumps, or has nothing more to read.
void board_run(uint32_t outcome);

#endif
