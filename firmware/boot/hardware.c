#include "firmware/boot/hardware.h"

#include "firmware/boot/loader.h"
#include "firmware/boot/registers.h"

enum { SHORTEST_LINE_BYTES = 16, LARGEST_WAY_BYTES = 256 << 10 };

uint64_t hardware_ticks(void) {
    return TICKS;
}

void hardware_set_leds(uint8_t lit) {
    LEDS = lit;
}

bool hardware_has_byte(void) {
    return UART_STATUS & UART_HAS_BYTE;
}

uint8_t hardware_get(void) {
    return UART_DATA;
}

void hardware_put(uint8_t byte) {
    UART_DATA = byte;
}

void hardware_select_flash(bool selected) {
    // On a UPduino the flash takes over the UART's pins.
    while (!(UART_STATUS & UART_ALL_SENT)) {
    }
    SPI_SELECT = selected;
}

uint8_t hardware_exchange(uint8_t byte) {
    SPI_DATA = byte;
    return SPI_DATA;
}

uint8_t *hardware_memory(uint32_t addr) {
    return (uint8_t *)(uintptr_t)addr;
}

void hardware_evict(uint32_t addr, uint32_t size) {
    if (SYSTEM.features & BOOT_FEATURE_TINY || addr < TANDEM_RAM) return;
    // The compiler must not carry a stored value across this.
    __asm__ volatile("" : : : "memory");
    uint32_t slice = slice_bytes();
    if (size > LARGEST_WAY_BYTES) size = LARGEST_WAY_BYTES; // by then every set has had its turn
    for (uint32_t at = addr & -SHORTEST_LINE_BYTES; at < addr + size; at += SHORTEST_LINE_BYTES)
        for (uint32_t other = at + slice; other != at + SLICES * slice; other += slice)
            (void)TANDEM_REGISTER(uint8_t, TANDEM_RAM + (other & (SLICES * slice - 1)));
    __asm__ volatile("" : : : "memory");
}

// start.S comes here with a stack and the result of the RAM test.
_Noreturn void boot_main(uint64_t fault) {
    loader_t loader;
    loader.hello.outcome = OUTCOME;
    loader.hello.bad_addr = (uint32_t)fault;
    loader.hello.bad_bits = (uint32_t)(fault >> 32);
    const volatile uint32_t *fact = (const volatile uint32_t *)&SYSTEM;
    for (size_t i = 0; i < sizeof(boot_system_t) / sizeof *fact; i++)
        ((uint32_t *)&loader.hello.system)[i] = fact[i];
    loader_run(&loader);
}
