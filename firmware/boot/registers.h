// The SoC as the ROM sees it. Nothing here needs a stack.
#ifndef BOOT_REGISTERS_H
#define BOOT_REGISTERS_H

#include "firmware/boot/protocol.h"
#include "firmware/include/tandem/platform.h"

#define SYSTEM TANDEM_REGISTER(const boot_system_t, TANDEM_SYSTEM)
#define OUTCOME TANDEM_REGISTER(uint32_t, TANDEM_FINISHER)
#define TICKS TANDEM_REGISTER(uint64_t, TANDEM_MTIME)
#define LEDS TANDEM_REGISTER(uint8_t, TANDEM_GPIO)
#define UART_DATA TANDEM_REGISTER(uint8_t, TANDEM_UART) // a write waits for its turn
#define UART_STATUS TANDEM_REGISTER(uint8_t, TANDEM_UART + 5)
#define SPI_DATA TANDEM_REGISTER(uint8_t, TANDEM_SPI)
#define SPI_SELECT TANDEM_REGISTER(uint8_t, TANDEM_SPI + 4)

enum { UART_HAS_BYTE = 0x01, UART_ALL_SENT = 0x40 };

// Words that are a multiple of a slice apart share a set in a cache, and there are more slices
// than a set has ways.
enum { SLICES = 8 };

static inline uint32_t slice_bytes(void) {
    uint32_t size = SYSTEM.ram_bytes;
    while (size & (size - 1))
        size &= size - 1;
    return size / SLICES;
}

#endif
