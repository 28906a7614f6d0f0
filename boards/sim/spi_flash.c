#include "boards/sim/spi_flash.h"

#include <string.h>

enum {
    IGNORED = 0x00,
    WRITE_STATUS = 0x01,
    PROGRAM = 0x02,
    READ = 0x03,
    DISABLE_WRITE = 0x04,
    READ_STATUS = 0x05,
    ENABLE_WRITE = 0x06,
    FAST_READ = 0x0b,
    ERASE_4K = 0x20,
    IDENTIFY = 0x9f,
    WAKE = 0xab,
    SLEEP = 0xb9,
    ERASE_64K = 0xd8,
};

enum { BUSY = 0x01, WRITE_ENABLED = 0x02, BLOCK_PROTECT = 0x1c }; // in the status register
enum { HEADER_BYTES = 4 };                                        // a command and its address

// Waking takes the GD25Q16's time. Changes take far less than a real chip's, to spare the wait.
static const double WAKE_SECONDS = 20e-6, PROGRAM_SECONDS = 50e-6, ERASE_SECONDS = 200e-6;

static void breach(spi_flash_t *flash, const char *rule) {
    if (!flash->breach) flash->breach = rule;
}

static uint8_t accepted(spi_flash_t *flash, uint8_t command, double now) {
    if (!flash->awake) return command == WAKE ? WAKE : IGNORED;
    if (now < flash->wakes_at) breach(flash, "a command came before the chip had woken");
    // A master that was reset cannot know that the chip is busy, so this is no breach.
    if (now < flash->busy_until && command != READ_STATUS) return IGNORED;
    memset(flash->page, 0xff, sizeof flash->page);
    return command;
}

static uint8_t status(const spi_flash_t *flash, double now) {
    return (now < flash->busy_until ? BUSY | WRITE_ENABLED : 0) |
           (flash->write_enabled ? WRITE_ENABLED : 0) | (flash->locked ? BLOCK_PROTECT : 0);
}

// Takes byte number `index` of a command, and returns the next byte to put out.
static uint8_t exchange(spi_flash_t *flash, uint32_t index, uint8_t byte, double now) {
    if (index == 0)
        flash->command = accepted(flash, byte, now);
    else if (index < HEADER_BYTES)
        flash->addr = flash->addr << 8 | byte;
    else if (flash->command == PROGRAM)
        flash->page[(flash->addr + index - HEADER_BYTES) % FLASH_PAGE_BYTES] = byte;

    if (flash->command == READ_STATUS) return status(flash, now);
    // Any maker and type, and then the size's logarithm.
    if (flash->command == IDENTIFY) return index == 2 ? __builtin_ctz(flash->size) : 0x40;
    bool reading = (flash->command == READ && index >= HEADER_BYTES - 1) ||
                   (flash->command == FAST_READ && index >= HEADER_BYTES);
    return reading ? flash->bytes[flash->addr++ % flash->size] : 0xff;
}

static void change(spi_flash_t *flash, uint32_t length, double done_at) {
    uint32_t start = flash->addr % flash->size / length * length, count = flash->bits / 8;
    bool programs = flash->command == PROGRAM;
    if (flash->bits % 8 || (programs ? count <= HEADER_BYTES : count != HEADER_BYTES)) return;
    if (!flash->write_enabled || flash->locked) return;
    if (start < flash->bitstream_bytes) {
        breach(flash, "a write or an erase would have destroyed the bitstream");
        return;
    }
    for (uint32_t i = 0; i < length; i++)
        flash->bytes[start + i] = programs ? flash->bytes[start + i] & flash->page[i] : 0xff;
    flash->write_enabled = false;
    flash->busy_until = done_at;
}

static void write_status(spi_flash_t *flash, double done_at) {
    if (!flash->write_enabled || (flash->bits != 16 && flash->bits != 24)) return;
    flash->locked = flash->addr >> (flash->bits - 16) & BLOCK_PROTECT;
    flash->write_enabled = false;
    flash->busy_until = done_at;
}

static void finish(spi_flash_t *flash, double now) {
    bool alone = flash->bits == 8;
    switch (flash->command) {
    case PROGRAM: change(flash, FLASH_PAGE_BYTES, now + PROGRAM_SECONDS); break;
    case ERASE_4K: change(flash, 4 << 10, now + ERASE_SECONDS); break;
    case ERASE_64K: change(flash, 64 << 10, now + ERASE_SECONDS); break;
    case WRITE_STATUS: write_status(flash, now + PROGRAM_SECONDS); break;
    case ENABLE_WRITE: flash->write_enabled |= alone; break;
    case DISABLE_WRITE: flash->write_enabled &= !alone; break;
    case SLEEP: flash->awake &= !alone; break;
    case WAKE:
        if (!flash->awake) flash->wakes_at = now + WAKE_SECONDS;
        flash->awake = true;
        break;
    default: break;
    }
}

bool spi_flash_step(spi_flash_t *flash, bool select, bool sck, bool mosi, double now) {
    if (flash->selected && sck && !flash->sck) {
        flash->in = (uint8_t)(flash->in << 1 | mosi);
        if (++flash->bits % 8 == 0)
            flash->out = exchange(flash, flash->bits / 8 - 1, flash->in, now);
    }
    if (!sck) flash->miso = flash->out << flash->bits % 8 & 0x80;
    if (!select) {
        if (flash->selected) finish(flash, now);
        flash->bits = flash->addr = 0;
        flash->command = IGNORED;
        flash->out = 0xff;
        flash->miso = true;
    }
    flash->selected = select;
    flash->sck = sck;
    return flash->miso;
}
