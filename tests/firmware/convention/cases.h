// Functions whose arguments and results cover the integer calling convention.
// Each row is CASE(name, result type, result, (parameters), (arguments)).
#ifndef CASES_H
#define CASES_H

#include <stdbool.h>
#include <stdint.h>

typedef __int128 wide;
typedef struct {
    uint8_t a;
    int16_t b;
    int32_t c;
} one_word;
typedef struct {
    int32_t a;
} half_word;
typedef struct {
    int64_t a;
    int8_t b;
} two_words;
typedef struct {
    float a;
    double b;
} floats;
typedef struct {
    int64_t a, b, c;
} large;

#define LOW 0x8899aabbccddeeffU
#define HIGH 0x0011223344556677U
#define WIDE ((wide)HIGH << 64 | LOW)
#define ONE_WORD ((one_word){0xfe, -3, -4})
#define TWO_WORDS ((two_words){-5, 6})
#define FLOATS ((floats){1.5F, -2.0})
#define LARGE ((large){11, 12, 13})

#define SEVEN_LONGS long a, long b, long c, long d, long e, long f, long g
#define SEVEN 1, 2, 3, 4, 5, 6, 7

// clang-format off
#define CASES(CASE) \
    CASE(narrow, int8_t, -9, (int8_t a, uint8_t b, int16_t c, uint16_t d, bool e, char f), \
         (-1, 0xff, -2, 0xfffe, true, '\xf0')) \
    CASE(words, uint32_t, 0xfffffff0, (int32_t a, uint32_t b, uint64_t c), (-1, 0x80000000, 0x80000000)) \
    CASE(soft_floats, double, 0.5, (float a, double b, long double c), (1.5F, -2.0, 1.0L)) \
    CASE(pair, wide, WIDE, (int a, wide b), (1, WIDE)) \
    CASE(split_pair, uint16_t, 0x8000, (SEVEN_LONGS, wide h, int i), (SEVEN, WIDE, -9)) \
    CASE(on_stack, long, -1, (SEVEN_LONGS, long h, int8_t i, wide j, uint32_t k), \
         (SEVEN, 8, -9, WIDE, 0x80000000)) \
    CASE(small_structs, two_words, TWO_WORDS, (half_word a, one_word b, two_words c, floats d), \
         ((half_word){-1}, ONE_WORD, TWO_WORDS, FLOATS)) \
    CASE(split_struct, one_word, ONE_WORD, (SEVEN_LONGS, two_words h, two_words i), \
         (SEVEN, TWO_WORDS, TWO_WORDS)) \
    CASE(large_structs, large, LARGE, (large first, SEVEN_LONGS, large last), (LARGE, SEVEN, LARGE)) \
    CASE(variadic, int, -7, (int count, ...), (5, (int8_t)-1, 1.5F, WIDE, TWO_WORDS, LARGE)) \
    CASE(variadic_on_stack, bool, true, (SEVEN_LONGS, ...), (SEVEN, WIDE, 8))
// clang-format on

typedef void any_function(void);

// callee.c has the function, and caller.c one that calls any function of that type.
#define DECLARE(name, type, result, parameters, arguments)                                         \
    type name parameters;                                                                          \
    void call_##name(any_function *function);
CASES(DECLARE)

// False for Clang 14, which leaves a narrow argument on the stack unextended, against the psABI.
extern const bool caller_extends_on_stack;

// Padding is undefined, so structures are compared by member.
static inline bool is_one_word(one_word v) {
    return v.a == 0xfe && v.b == -3 && v.c == -4;
}
static inline bool is_two_words(two_words v) {
    return v.a == -5 && v.b == 6;
}
static inline bool is_large(large v) {
    return v.a == 11 && v.b == 12 && v.c == 13;
}

// In main.c. Being elsewhere, it makes its callers pass on whole registers.
void expect_equal(long actual, long expected, const char *file, int line);
#define EXPECT(actual, expected) expect_equal((long)(actual), (long)(expected), __FILE__, __LINE__)

#endif
