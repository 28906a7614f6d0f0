// The banner and the RAM test. They run in registers alone, as RAM is not yet known to work: the
// build fails if one of these functions needs a stack.
#include "firmware/boot/registers.h"

#define STACKLESS __attribute__((flatten))

// A word's address, and above it the wrong bits of both its halves. Zero if all is well.
typedef uint64_t fault_t;

static void print(const char *text) {
    while (*text)
        UART_DATA = *text++;
}

static void print_decimal(uint32_t number) {
    uint32_t scale = 1;
    while (number / scale >= 10)
        scale *= 10;
    for (; scale; scale /= 10)
        UART_DATA = (uint8_t)('0' + number / scale % 10);
}

static void print_hex(uint32_t number) {
    for (int shift = 28; shift >= 0; shift -= 4)
        UART_DATA = "0123456789abcdef"[number >> shift & 15];
}

STACKLESS void boot_print_banner(void) {
    const uint32_t features = SYSTEM.features;
    print(features & BOOT_FEATURE_TINY   ? "\r\nTandem tiny, "
          : features & BOOT_FEATURE_FULL ? "\r\nTandem full, "
                                         : "\r\nTandem fast, ");
    print_decimal(SYSTEM.clock_hz / 1000);
    print(" kHz, ");
    print_decimal(SYSTEM.ram_bytes / 1024);
    print(" KiB: ");
}

// In each slice, the first word and those whose offset has one bit set. A stuck or bridged address
// line makes two of them one.
static uint32_t next_to_test(uint32_t offset, uint32_t slice) {
    uint32_t within = offset & (slice - 1);
    return offset + (within ? within : sizeof(uint64_t));
}

// No two words get the same, and a second round has each bit the other way.
static uint64_t pattern(uint32_t offset, uint64_t inverted) {
    uint64_t mixed = (offset + UINT64_C(1)) * 0x9e3779b97f4a7c15;
    return mixed ^ mixed >> 32 ^ inverted;
}

STACKLESS fault_t boot_test_ram(void) {
    const uint32_t size = SYSTEM.ram_bytes, slice = slice_bytes();
    for (uint64_t inverted = 0;; inverted = ~inverted) {
        for (uint32_t at = 0; at < size; at = next_to_test(at, slice))
            TANDEM_REGISTER(uint64_t, TANDEM_RAM + at) = pattern(at, inverted);
        // The later slices have driven the first out of the cache, and reading does the same for
        // each of the others before its turn.
        for (uint32_t at = 0; at < size; at = next_to_test(at, slice)) {
            uint64_t wrong = TANDEM_REGISTER(uint64_t, TANDEM_RAM + at) ^ pattern(at, inverted);
            if (wrong) return (wrong | wrong >> 32) << 32 | (TANDEM_RAM + at);
        }
        if (inverted) return 0;
    }
}

STACKLESS void boot_print_verdict(fault_t fault) {
    if (fault) {
        print(BOOT_RAM_FAILED "at 0x");
        print_hex((uint32_t)fault);
        print(", bits 0x");
        print_hex((uint32_t)(fault >> 32));
    }
    print(fault ? "\r\n" : "RAM ok\r\n");
}

// The end of the stack, in memory that can be trusted; zero if there is none.
STACKLESS uintptr_t boot_stack(fault_t fault) {
    if (!boot_stack_is_in_ram(SYSTEM.features, SYSTEM.low_ram_bytes))
        return TANDEM_LOW_RAM + SYSTEM.low_ram_bytes;
    return fault ? 0 : TANDEM_RAM + SYSTEM.ram_bytes;
}
