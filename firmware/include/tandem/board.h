// LEDs, buttons and facts about the machine. QEMU has none of these devices.
#ifndef TANDEM_BOARD_H
#define TANDEM_BOARD_H

#include <stdbool.h>
#include <tandem/platform.h>

static inline void tandem_set_leds(uint8_t lit) {
    TANDEM_REGISTER(uint8_t, TANDEM_GPIO) = lit;
}

static inline uint8_t tandem_buttons(void) {
    return TANDEM_REGISTER(uint8_t, TANDEM_GPIO + 4);
}

static inline uint32_t tandem_clock_hz(void) {
    return TANDEM_REGISTER(uint32_t, TANDEM_SYSTEM);
}

static inline uint32_t tandem_ram_bytes(void) {
    return TANDEM_REGISTER(uint32_t, TANDEM_SYSTEM + 4);
}

static inline uint32_t tandem_low_ram_bytes(void) {
    return TANDEM_REGISTER(uint32_t, TANDEM_SYSTEM + 8);
}

// On `tiny` the low RAM is the main RAM seen again.
static inline bool tandem_low_ram_is_alias(void) {
    return TANDEM_REGISTER(uint32_t, TANDEM_SYSTEM + 12) & 1;
}

#endif
