// The board's SPI flash, through the commands that all makes share.
#ifndef BOOT_FLASH_H
#define BOOT_FLASH_H

#include <stdbool.h>
#include <stdint.h>

// Wakes the chip, and lets it finish whatever a reset interrupted.
void flash_wake(void);

// What the chip says of its size, as far as 24 bits reach; `assumed` if it says it in another way.
uint32_t flash_size(uint32_t assumed);

// Selects the chip for reading. Each flash_byte is the next from `addr` on, until flash_end.
void flash_begin_read(uint32_t addr);
uint8_t flash_byte(void);
void flash_end(void);

// Erases a sector and writes its first bytes. False unless it then reads as it should.
bool flash_write_sector(uint32_t addr, const uint8_t *bytes, uint32_t size);

#endif
