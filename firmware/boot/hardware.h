// All that the loader asks of the machine, so that tests can run it on the host.
#ifndef BOOT_HARDWARE_H
#define BOOT_HARDWARE_H

#include <stdbool.h>
#include <stdint.h>

uint64_t hardware_ticks(void); // at TANDEM_MTIME_HZ
void hardware_set_leds(uint8_t lit);

bool hardware_has_byte(void);
uint8_t hardware_get(void);
void hardware_put(uint8_t byte);

void hardware_select_flash(bool selected);
uint8_t hardware_exchange(uint8_t byte);

uint8_t *hardware_memory(uint32_t addr);

// Puts these bytes out of the cache, so that the next read of them comes from the chip.
void hardware_evict(uint32_t addr, uint32_t size);

_Noreturn void hardware_jump(uint32_t entry);

#endif
