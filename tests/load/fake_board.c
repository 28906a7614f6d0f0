#include "tests/load/fake_board.h"

#include "firmware/boot/hardware.h"
#include "firmware/boot/loader.h"
#include "firmware/include/tandem/platform.h"
#include "sim/support/message.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

fake_board_t board;

static jmp_buf stop;
static uint64_t ticks;
static bool selected;

void board_make(const boot_system_t *system) {
    free(board.ram);
    free(board.low_ram);
    free(board.flash.bytes);
    free(board.input.bytes);
    free(board.output.bytes);
    bool stack_in_ram = !system->low_ram_bytes;
    board = (fake_board_t){
        .system = *system,
        .ram = allocated(calloc(system->ram_bytes - (stack_in_ram ? BOOT_STACK_BYTES : 0), 1)),
        .low_ram = stack_in_ram ? NULL : calloc(system->low_ram_bytes - BOOT_STACK_BYTES, 1),
        .flash = {.bytes =
                      memset(allocated(malloc(system->flash_bytes)), 0xff, system->flash_bytes),
                  .size = system->flash_bytes,
                  .bitstream_bytes = system->flash_start},
    };
}

void board_run(uint32_t outcome) {
    loader_t loader;
    memset(&loader, 0xa5, sizeof loader);
    loader.hello.outcome = outcome;
    loader.hello.bad_addr = loader.hello.bad_bits = 0;
    loader.hello.system = board.system;
    ticks = 0;
    board.flash.busy_until = board.flash.wakes_at = 0;
    board.entry = 0;
    board.output.size = board.output.taken = 0;
    if (!setjmp(stop)) loader_run(&loader);
}

uint64_t hardware_ticks(void) {
    return ticks += TANDEM_MTIME_HZ / 100000;
}

void hardware_set_leds(uint8_t lit) {
    (void)lit;
}

bool hardware_has_byte(void) {
    if (!buffer_left(&board.input) && ticks >= board.patience) longjmp(stop, 1);
    return buffer_left(&board.input);
}

uint8_t hardware_get(void) {
    return board.input.bytes[board.input.taken++];
}

// A UPduino's UART cannot send while the flash is selected.
void hardware_put(uint8_t byte) {
    if (selected) abort();
    buffer_put(&board.output, byte);
}

static bool flash_pins(bool sck, bool mosi) {
    return spi_flash_step(&board.flash, selected, sck, mosi, (double)ticks / TANDEM_MTIME_HZ);
}

void hardware_select_flash(bool now_selected) {
    selected = now_selected;
    flash_pins(false, false);
}

uint8_t hardware_exchange(uint8_t byte) {
    for (int bit = 0; bit < 8; bit++) {
        byte = (uint8_t)(byte << 1 | flash_pins(true, byte & 0x80));
        flash_pins(false, false);
    }
    return byte;
}

uint8_t *hardware_memory(uint32_t addr) {
    return addr >= TANDEM_RAM ? board.ram + (addr - TANDEM_RAM)
                              : board.low_ram + (addr - TANDEM_LOW_RAM);
}

void hardware_evict(uint32_t addr, uint32_t size) {
    if (board.loses_writes) hardware_memory(addr)[size - 1] ^= 0x10;
}

void hardware_jump(uint32_t entry) {
    board.entry = entry;
    longjmp(stop, 1);
}
