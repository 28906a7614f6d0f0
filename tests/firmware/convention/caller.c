// Each function makes one call and checks the result.
#include "cases.h"

#if defined(__clang__) && __clang_major__ < 16
const bool caller_extends_on_stack = false;
#else
const bool caller_extends_on_stack = true;
#endif

static void check_long(long actual, long expected) {
    EXPECT(actual, expected);
}
static void check_wide(wide actual, wide expected) {
    EXPECT(actual == expected, true);
}
static void check_double(double actual, double expected) {
    EXPECT(actual == expected, true);
}
static void check_one_word(one_word a, one_word b) {
    EXPECT(is_one_word(a), is_one_word(b));
}
static void check_two_words(two_words a, two_words b) {
    EXPECT(is_two_words(a), is_two_words(b));
}
static void check_large(large a, large b) {
    EXPECT(is_large(a), is_large(b));
}

// clang-format off
#define CHECKER(value) _Generic(value, wide: check_wide, double: check_double, \
    one_word: check_one_word, two_words: check_two_words, large: check_large, default: check_long)
// clang-format on

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments bring their own
#define DEFINE(name, type, result, parameters, arguments)                                          \
    void call_##name(any_function *function) {                                                     \
        type actual = ((__typeof__(name) *)function)arguments;                                     \
        CHECKER(actual)(actual, result);                                                           \
    }
// NOLINTEND(bugprone-macro-parentheses)
CASES(DEFINE)
