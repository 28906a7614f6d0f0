#include "firmware/boot/flash.h"

#include "firmware/boot/hardware.h"
#include "firmware/boot/protocol.h"
#include "firmware/include/tandem/platform.h"

enum {
    WRITE_STATUS = 0x01,
    PROGRAM = 0x02,
    READ = 0x03,
    READ_STATUS = 0x05,
    ENABLE_WRITE = 0x06,
    ERASE_SECTOR = 0x20,
    IDENTIFY = 0x9f,
    WAKE = 0xab,
};

enum { BUSY = 0x01, PROTECTED = 0x1c, ERASED = 0xff, PAGE_BYTES = 256 };
enum { WAKE_TICKS = TANDEM_MTIME_HZ / 20000, LONGEST_ERASE_TICKS = TANDEM_MTIME_HZ };

static void begin(uint8_t command) {
    hardware_select_flash(true);
    hardware_exchange(command);
}

static void begin_at(uint8_t command, uint32_t addr) {
    begin(command);
    for (int shift = 16; shift >= 0; shift -= 8)
        hardware_exchange((uint8_t)(addr >> shift));
}

void flash_begin_read(uint32_t addr) {
    begin_at(READ, addr);
}

uint8_t flash_byte(void) {
    return hardware_exchange(0xff);
}

void flash_end(void) {
    hardware_select_flash(false);
}

static uint8_t status(void) {
    begin(READ_STATUS);
    uint8_t bits = flash_byte();
    flash_end();
    return bits;
}

static void send_alone(uint8_t command) {
    begin(command);
    flash_end();
}

// A chip that is not there reads as busy for ever.
static bool becomes_ready(void) {
    uint64_t deadline = hardware_ticks() + LONGEST_ERASE_TICKS;
    while (status() & BUSY)
        if (hardware_ticks() >= deadline) return false;
    return true;
}

void flash_wake(void) {
    send_alone(WAKE);
    for (uint64_t awake = hardware_ticks() + WAKE_TICKS; hardware_ticks() < awake;) {
    }
    becomes_ready();
}

// The third byte of a JEDEC identifier is the size's logarithm, by a custom that most makers keep.
uint32_t flash_size(uint32_t assumed) {
    enum { LEAST = 0x14, MOST = 0x19, ADDRESS_BITS = 24 };
    begin(IDENTIFY);
    flash_byte();
    flash_byte();
    const unsigned bits = flash_byte();
    flash_end();
    if (bits < LEAST || bits > MOST) return assumed;
    return 1U << (bits < ADDRESS_BITS ? bits : ADDRESS_BITS);
}

static bool change(uint8_t command, uint32_t addr, const uint8_t *bytes, uint32_t size) {
    send_alone(ENABLE_WRITE);
    begin_at(command, addr);
    for (uint32_t i = 0; i < size && i < PAGE_BYTES; i++)
        hardware_exchange(bytes[i]);
    flash_end();
    return becomes_ready();
}

// A Colorlight's flash comes protected, and its programmer leaves it so.
static bool unprotect(void) {
    if (!(status() & PROTECTED)) return true;
    send_alone(ENABLE_WRITE);
    begin(WRITE_STATUS);
    hardware_exchange(0);
    flash_end();
    return becomes_ready();
}

bool flash_write_sector(uint32_t addr, const uint8_t *bytes, uint32_t size) {
    bool good = unprotect() && change(ERASE_SECTOR, addr, bytes, 0);
    for (uint32_t at = 0; good && at < size; at += PAGE_BYTES)
        good = change(PROGRAM, addr + at, bytes + at, size - at);
    flash_begin_read(addr);
    for (uint32_t i = 0; good && i < BOOT_SECTOR_BYTES; i++)
        good = flash_byte() == (i < size ? bytes[i] : ERASED);
    flash_end();
    return good;
}
