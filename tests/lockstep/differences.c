// The words for the fields that only `full` has. A fault planted in its RTL would cost a build.
#include "sim/lockstep/differences.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { FA0 = TANDEM_FIRST_F + 10, INEXACT = 1, OVERFLOW = 4 };
#define ONE_AND_A_HALF UINT64_C(0x3ff8000000000000)

static differences_t found;

static void compare(tandem_cycle_t model, tandem_cycle_t rtl) {
    static lockstep_t lockstep;
    tandem_config_t config;
    assert_true(tandem_config_init(&config, "full", &(tandem_error_t){0}));
    lockstep.expected[0] = model;
    lockstep.actual = rtl;
    find_differences(&lockstep, tandem_pipeline_names(&config), &found);
}

static void assert_row(size_t row, const char *what, const char *expected, const char *actual) {
    assert_true(row < found.count);
    assert_string_equal(found.rows[row].what.text, what);
    assert_string_equal(found.rows[row].expected.text, expected);
    assert_string_equal(found.rows[row].actual.text, actual);
}

static void a_late_result_differs(void **state) {
    (void)state;
    const tandem_cycle_t model = {.float_result = {ONE_AND_A_HALF, FA0, 0}};
    compare(model, (tandem_cycle_t){.float_result = {ONE_AND_A_HALF + 1, FA0, OVERFLOW | INEXACT}});
    assert_true(found.in_value);
    assert_row(0, "value of fa0", "0x3ff8000000000000", "0x3ff8000000000001");
    assert_row(1, "as a number", "1.5", "1.5000000000000002");
    assert_row(2, "flags raised", "none", "OF NX");

    compare(model, (tandem_cycle_t){0});
    assert_false(found.in_value);
    assert_row(0, "FPU's result for", "fa0", "none");
}

static void a_retirement_differs(void **state) {
    (void)state;
    compare((tandem_cycle_t){.retired = {.valid = true, .fflags = INEXACT}},
            (tandem_cycle_t){.retired = {.valid = true, .mode = TANDEM_MODE_SUPERVISOR}});
    assert_true(found.in_value);
    assert_row(0, "flags raised", "NX", "none");
    assert_row(1, "privilege mode", "U", "S");
}

static void f_registers_are_shown_as_numbers(void **state) {
    (void)state;
    assert_string_equal(value_text(FA0, UINT64_C(0xffffffff3dcccccd)).text, "0.1f");
    assert_string_equal(value_text(FA0, UINT64_C(0xffffffffff800000)).text, "-inf");
    assert_string_equal(value_text(FA0, UINT64_C(0x7ff8000000000000)).text, "nan");
    assert_string_equal(value_text(FA0, UINT64_C(0x4059000000000000)).text, "100");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_result_differs),
        cmocka_unit_test(a_retirement_differs),
        cmocka_unit_test(f_registers_are_shown_as_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
