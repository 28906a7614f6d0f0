// The real boot ROM on a model of `tiny`, whose only RAM has a fault.
#include "firmware/boot/protocol.h"
#include "firmware/include/tandem/platform.h"
#include "sim/support/files.h"
#include "tandem/machine.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { ADDRESS_BITS = 17 };

typedef struct {
    uint64_t stuck_low, stuck_high; // data bits
    uint32_t ignored;               // an address bit
    const char *input;
    uint64_t cycles; // to run beyond the banner

    tandem_machine_t *machine;
    char printed[256];
    size_t printed_count;
    uint64_t leds, led_changes;
    bool used_ram_after_failing;
} trial_t;

static void print(void *context, uint8_t byte) {
    trial_t *trial = context;
    assert_true(trial->printed_count + 1 < sizeof trial->printed);
    trial->printed[trial->printed_count++] = (char)byte;
}

static int type(void *context) {
    trial_t *trial = context;
    return trial->input && *trial->input ? (uint8_t)*trial->input++ : TANDEM_INPUT_NOT_YET;
}

static uint64_t *word_at(const trial_t *trial, uint64_t addr) {
    return (uint64_t *)tandem_machine_memory(trial->machine, addr & ~UINT64_C(7), 8);
}

static bool spoil(void *context, const tandem_retirement_t *retirement, uint64_t cycle) {
    (void)cycle;
    trial_t *trial = context;
    if (retirement->mem_write && retirement->mem_addr == TANDEM_GPIO) {
        trial->led_changes += retirement->mem_wdata != trial->leds;
        trial->leds = retirement->mem_wdata;
    }
    if (retirement->mem_addr < TANDEM_RAM_BASE) return true;
    trial->used_ram_after_failing |= !!strstr(trial->printed, BOOT_RAM_FAILED);
    uint64_t *word = word_at(trial, retirement->mem_addr);
    *word = (*word & ~trial->stuck_low) | trial->stuck_high;
    *word_at(trial, retirement->mem_addr ^ trial->ignored) = *word;
    return true;
}

static trial_t boot(trial_t trial) {
    tandem_config_t config;
    assert_true(tandem_config_init(&config, "tiny", &(tandem_error_t){""}));
    assert_int_equal(config.ram_bytes, 1 << ADDRESS_BITS);
    tandem_host_t host = {&trial, .console_write = print, .console_read = type, .retired = spoil};
    trial.machine = tandem_machine_new(&config, &host);
    contents_t rom = read_file("build/runtime/boot.bin");
    memcpy(tandem_machine_memory(trial.machine, TANDEM_ROM_BASE, rom.size), rom.bytes, rom.size);
    free(rom.bytes);
    assert_int_equal(tandem_isa_run(trial.machine, 20000 + trial.cycles), TANDEM_RUNNING);
    tandem_machine_free(trial.machine);
    assert_false(trial.used_ram_after_failing);
    return trial;
}

static void sound_ram_passes(void **state) {
    (void)state;
    assert_string_equal(boot((trial_t){0}).printed,
                        "\r\nTandem tiny, 12000 kHz, 128 KiB: RAM ok\r\n");
}

static void each_stuck_data_bit_is_named(void **state) {
    (void)state;
    for (int bit = 0; bit < 64; bit++) {
        char expected[64];
        snprintf(expected, sizeof expected, ", bits 0x%08x", 1U << bit % 32);
        assert_non_null(strstr(boot((trial_t){.stuck_low = 1ULL << bit}).printed, expected));
        assert_non_null(strstr(boot((trial_t){.stuck_high = 1ULL << bit}).printed, expected));
    }
}

static void each_ignored_address_bit_is_found(void **state) {
    (void)state;
    for (int bit = 3; bit < ADDRESS_BITS; bit++)
        assert_non_null(strstr(boot((trial_t){.ignored = 1U << bit}).printed, "RAM FAILED"));
}

static void a_host_is_told_again(void **state) {
    (void)state;
    const trial_t trial = boot((trial_t){.stuck_high = 1, .input = (char[]){(char)BOOT_FLAG, 0}});
    assert_non_null(strstr(trial.printed, "\r\nRAM FAILED"));
}

// The LED is lit at reset and goes out once the test is over, which makes two changes.
static void the_heartbeat_quickens_on_a_fault(void **state) {
    (void)state;
    enum { HALF_A_SECOND = 6000000 };
    assert_int_equal(boot((trial_t){.cycles = HALF_A_SECOND}).led_changes, 2 + 1);
    assert_int_equal(boot((trial_t){.cycles = HALF_A_SECOND, .stuck_low = 1}).led_changes, 2 + 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_ram_passes),
        cmocka_unit_test(each_stuck_data_bit_is_named),
        cmocka_unit_test(each_ignored_address_bit_is_found),
        cmocka_unit_test(a_host_is_told_again),
        cmocka_unit_test(the_heartbeat_quickens_on_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
