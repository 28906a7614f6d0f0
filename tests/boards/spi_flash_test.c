// The bench's flash must be as strict as a real one, or a loader's mistakes would pass.
#include "boards/sim/spi_flash.h"

// clang-format off
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <cmocka.h>
// clang-format on

#include <string.h>

static uint8_t bytes[128 << 10];
static spi_flash_t flash;
static double now;

// Sends one command, and returns the last byte that came back.
#define COMMAND(...) command((uint8_t[]){__VA_ARGS__}, 8 * sizeof((uint8_t[]){__VA_ARGS__}))

static uint8_t command(const uint8_t *sent, size_t bits) {
    uint8_t received = 0;
    for (size_t i = 0; i < bits; i++) {
        bool mosi = sent[i / 8] << i % 8 & 0x80;
        spi_flash_step(&flash, true, false, mosi, now);
        received = (uint8_t)(received << 1 | spi_flash_step(&flash, true, true, mosi, now));
    }
    spi_flash_step(&flash, false, false, false, now);
    return received;
}

static int power_on(void **state) {
    (void)state;
    memset(bytes, 0x5a, sizeof bytes);
    flash = (spi_flash_t){.bytes = bytes, .size = sizeof bytes, .bitstream_bytes = 64 << 10};
    spi_flash_step(&flash, false, false, false, now);
    return 0;
}

static int wake(void **state) {
    power_on(state);
    COMMAND(0xab);
    now++;
    return 0;
}

static void sleeps_until_woken(void **state) {
    (void)state;
    assert_int_equal(COMMAND(0x03, 0, 0, 0, 0), 0xff);
    COMMAND(0xab);
    assert_null(flash.breach);
    COMMAND(0x05, 0);
    assert_non_null(flash.breach);
}

static void programs_only_zeros_and_wraps_in_a_page(void **state) {
    (void)state;
    COMMAND(0x06);
    COMMAND(0x02, 1, 0, 0xff, 0x0f, 0xf0);
    assert_int_equal(COMMAND(0x05, 0), 3);
    assert_int_equal(COMMAND(0x03, 1, 0, 0xff, 0), 0xff);
    now++;
    assert_int_equal(COMMAND(0x03, 1, 0, 0xff, 0), 0x0a);
    assert_int_equal(COMMAND(0x0b, 1, 0, 0, 0, 0), 0x50);
}

static void erases_only_when_enabled_and_on_a_byte_boundary(void **state) {
    (void)state;
    COMMAND(0x20, 1, 0x10, 7);
    COMMAND(0x06);
    command((uint8_t[]){0x20, 1, 0x10, 7, 0}, 33);
    assert_int_equal(bytes[0x11000], 0x5a);
    COMMAND(0x20, 1, 0x10, 7);
    assert_int_equal(bytes[0x11000] & bytes[0x11fff], 0xff);
    assert_int_equal(bytes[0x10fff] | bytes[0x12000], 0x5a);
}

static void ignores_changes_while_locked(void **state) {
    (void)state;
    flash.locked = true;
    COMMAND(0x06);
    COMMAND(0xd8, 1, 0, 0);
    assert_int_equal(bytes[0x10000], 0x5a);
    COMMAND(0x01, 0);
    now++;
    assert_int_equal(COMMAND(0x05, 0), 0);
}

static void guards_the_bitstream(void **state) {
    (void)state;
    COMMAND(0x06);
    COMMAND(0x20, 0, 0xf0, 0);
    assert_non_null(flash.breach);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(sleeps_until_woken, power_on),
        cmocka_unit_test_setup(programs_only_zeros_and_wraps_in_a_page, wake),
        cmocka_unit_test_setup(erases_only_when_enabled_and_on_a_byte_boundary, wake),
        cmocka_unit_test_setup(ignores_changes_while_locked, wake),
        cmocka_unit_test_setup(guards_the_bitstream, wake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
