// Each function checks its arguments and gives its result.
#include "cases.h"

#include <stdarg.h>

#define EXPECT_SEVEN()                                                                             \
    EXPECT(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7, true)

int8_t narrow(int8_t a, uint8_t b, int16_t c, uint16_t d, bool e, char f) {
    EXPECT(a, -1), EXPECT(b, 0xff), EXPECT(c, -2), EXPECT(d, 0xfffe), EXPECT(e, 1), EXPECT(f, 0xf0);
    return (int8_t)(b - 8);
}

uint32_t words(int32_t a, uint32_t b, uint64_t c) {
    EXPECT(a, -1), EXPECT(b, 0x80000000), EXPECT((int32_t)b, INT32_MIN), EXPECT(c, 0x80000000);
    return (uint32_t)c + 0x7ffffff0;
}

double soft_floats(float a, double b, long double c) {
    EXPECT(a == 1.5F && b == -2.0 && c == 1.0L, true);
    return a + b / 2;
}

wide pair(int a, wide b) {
    EXPECT(a, 1), EXPECT(b == WIDE, true);
    return b;
}

uint16_t split_pair(SEVEN_LONGS, wide h, int i) {
    EXPECT_SEVEN(), EXPECT(h == WIDE, true), EXPECT(i, -9);
    return (uint16_t)(i - 0x7ff7);
}

long on_stack(SEVEN_LONGS, long h, int8_t i, wide j, uint32_t k) {
    EXPECT_SEVEN(), EXPECT(h, 8), EXPECT(i, -9), EXPECT(j == WIDE, true), EXPECT(k, 0x80000000);
    return h + i;
}

two_words small_structs(half_word a, one_word b, two_words c, floats d) {
    EXPECT(a.a, -1), EXPECT(is_one_word(b) && is_two_words(c) && d.a == 1.5F && d.b == -2.0, true);
    return c;
}

one_word split_struct(SEVEN_LONGS, two_words h, two_words i) {
    EXPECT_SEVEN(), EXPECT(is_two_words(h) && is_two_words(i), true);
    return ONE_WORD;
}

large large_structs(large first, SEVEN_LONGS, large last) {
    EXPECT_SEVEN(), EXPECT(is_large(first), true);
    // Each argument is a copy of its own, which the callee may change.
    *(volatile int64_t *)&first.a = 0;
    EXPECT(*(volatile int64_t *)&last.a, 11);
    return last;
}

int variadic(int count, ...) {
    va_list rest;
    va_start(rest, count);
    EXPECT(va_arg(rest, int), -1);
    EXPECT(va_arg(rest, double) == 1.5, true);
    EXPECT(va_arg(rest, wide) == WIDE, true);
    EXPECT(is_two_words(va_arg(rest, two_words)), true);
    EXPECT(is_large(va_arg(rest, large)), true);
    va_end(rest);
    return count - 12;
}

bool variadic_on_stack(SEVEN_LONGS, ...) {
    va_list rest;
    va_start(rest, g);
    EXPECT_SEVEN();
    EXPECT(va_arg(rest, wide) == WIDE, true);
    bool is_eight = va_arg(rest, int) == 8;
    va_end(rest);
    return is_eight;
}
