// Reading and printing configurations.
#include <stdlib.h>
#include <string.h>

#include "tests/model/guest.h"

static void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("'%s' is not in: %s", part, text);
}

static void assert_refused(const char *assignment, const char *part_of_message) {
    tandem_config_t config = configure(""), before = config;
    tandem_error_t error;
    assert_false(tandem_config_set(&config, assignment, &error));
    assert_contains(error.text, part_of_message);
    assert_int_equal(config.ram_bytes, before.ram_bytes);
}

static void assert_prints(const char *settings, tandem_config_format_t format, const char *part) {
    tandem_config_t config = configure(settings);
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    tandem_config_print(&config, format, out);
    fclose(out);
    assert_contains(text, part);
    free(text);
}

static void presets_are_found_by_name(void **state) {
    (void)state;
    tandem_config_t config;
    tandem_error_t error;
    assert_true(tandem_config_init(&config, " TINY\r\n", &error));
    assert_string_equal(config.name, "tiny");
    assert_int_equal(config.pipeline, TANDEM_PIPELINE_TINY);
    assert_true(tandem_config_check(&config, &error));
    assert_false(tandem_config_init(&config, "huge", &error));
    assert_contains(error.text, "'huge'; use one of: fast, tiny");
}

static void values_are_read_as_people_write_them(void **state) {
    (void)state;
    assert_int_equal(configure("RAM_BYTES=8MiB").ram_bytes, 8 << 20);
    assert_int_equal(configure("ram-bytes=0X10000").ram_bytes, 1 << 16);
    assert_int_equal(configure("ram_bytes=1g").ram_bytes, 1 << 30);
    assert_int_equal(configure("clock_hz=50MHz").clock_hz, 50000000);
    assert_int_equal(configure("memory_latency=010").memory_latency, 10);
    assert_int_equal(configure("Memory=SDRAM32").memory, TANDEM_MEMORY_SDRAM32);

    tandem_config_t config = configure("");
    assert_true(tandem_config_set(&config, " icache_bytes = 4 kB\r", &(tandem_error_t){0}));
    assert_int_equal(config.icache_bytes, 4096);
}

static void bad_values_name_the_cure(void **state) {
    (void)state;
    assert_refused("ram_bytes", "write KEY=VALUE");
    assert_refused("rum_bytes=1", "'rum_bytes'; use one of: pipeline, ");
    assert_refused("memory=dram", "use one of: ideal, sdram16, sdram32");
    assert_refused("cache_ways=3", "use a power of two from 1 to 4");
    const char *numbers[] = {"",      "-4096", "2g",           "1.5m",
                             "4096x", "0x",    "17179869185g", "99999999999999999999"};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        char assignment[64];
        snprintf(assignment, sizeof assignment, "ram_bytes=%s", numbers[i]);
        assert_refused(assignment, "use a whole number from 4096 to 1073741824");
    }
}

static void rules_span_keys(void **state) {
    (void)state;
    tandem_error_t error;
    tandem_config_t config = configure("memory=sdram16");
    assert_true(tandem_config_set(&config, "clock_hz=134M", &error));
    assert_false(tandem_config_check(&config, &error));
    assert_contains(error.text, "133 MHz");

    config = configure("");
    assert_true(tandem_config_set(&config, "ram_bytes=5000", &error));
    assert_false(tandem_config_check(&config, &error));
    assert_contains(error.text, "multiple of 4096");
}

static void each_format_follows_the_values(void **state) {
    (void)state;
    assert_prints("", TANDEM_FORMAT_MARCH, "rv64imac_zicsr_zifencei_zba_zbb_zbs\n");
    assert_prints("ext_a=0 ext_b=0", TANDEM_FORMAT_MARCH, "rv64imc_zicsr_zifencei\n");
    assert_prints("memory=sdram16", TANDEM_FORMAT_MAKE, "CFG_memory := sdram16\n");
    assert_prints("memory=sdram16", TANDEM_FORMAT_SV, " memory: 1,");
    assert_prints("", TANDEM_FORMAT_SV, "MEMORY_SDRAM16 = 1;");
    assert_prints("predictor=static", TANDEM_FORMAT_TEXT, " static ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presets_are_found_by_name),
        cmocka_unit_test(values_are_read_as_people_write_them),
        cmocka_unit_test(bad_values_name_the_cure),
        cmocka_unit_test(rules_span_keys),
        cmocka_unit_test(each_format_follows_the_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
