// The words that the psABI prescribes for each case, and three calls of each: C to C, C to assembly
// and assembly to C.
#include "cases.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

enum { WORDS = 14 };

// A word that is not listed is unused.
struct word {
    enum { UNUSED, VALUE, POINTS_TO_LARGE, RESULT_POINTER } kind;
    uint64_t value;
    uint64_t undefined_bits;
    uint64_t extension_bits; // of a narrow integer that goes on the stack
};

struct call {
    const char *name;
    void (*caller)(any_function *);
    any_function *callee;
    struct word results[2], arguments[WORDS];
};

// clang-format off
#define V(value) {VALUE, (uint64_t)(value), 0, 0}
#define EXTENDED(bits, value) {VALUE, (uint64_t)(value), 0, UINT64_MAX << (bits)}
#define LOW_BITS(bits, value) {VALUE, value, UINT64_MAX << (bits), 0}
#define GAP {.kind = UNUSED}
#define BY_REFERENCE {.kind = POINTS_TO_LARGE}
#define V_SEVEN V(1), V(2), V(3), V(4), V(5), V(6), V(7)
#define V_WIDE V(LOW), V(HIGH)
#define V_ONE_WORD {VALUE, 0xfffffffcfffd00fe, 0xff00, 0}
#define V_TWO_WORDS V(-5), LOW_BITS(8, 6)
#define V_FLOATS LOW_BITS(32, 0x3fc00000), V(0xc000000000000000)
#define NAMED(name) #name, call_##name, (any_function *)(name)

static const struct call calls[] = {
    // Extended to 32 bits by the type's sign, and then always sign-extended. char is unsigned.
    {NAMED(narrow), {V(-9)}, {V(-1), V(0xff), V(-2), V(0xfffe), V(1), V(0xf0)}},
    {NAMED(words), {V(-16)}, {V(-1), V(0xffffffff80000000), V(0x80000000)}},
    {NAMED(soft_floats), {V(0x3fe0000000000000)}, {V_FLOATS, V(0), V(0x3fff000000000000)}},
    // A named pair starts in any register, even the last; on the stack it is aligned.
    {NAMED(pair), {V_WIDE}, {V(1), V_WIDE}},
    {NAMED(split_pair), {V(0x8000)}, {V_SEVEN, V_WIDE, EXTENDED(32, -9)}},
    {NAMED(on_stack), {V(-1)},
     {V_SEVEN, V(8), EXTENDED(8, -9), GAP, V_WIDE, EXTENDED(32, 0xffffffff80000000)}},
    // A structure of up to two words travels as it lies in memory.
    {NAMED(small_structs), {V_TWO_WORDS},
     {LOW_BITS(32, 0xffffffff), V_ONE_WORD, V_TWO_WORDS, V_FLOATS}},
    {NAMED(split_struct), {V_ONE_WORD}, {V_SEVEN, V_TWO_WORDS, V_TWO_WORDS}},
    {NAMED(large_structs), {GAP}, {{.kind = RESULT_POINTER}, BY_REFERENCE, V_SEVEN, BY_REFERENCE}},
    // A variadic pair starts in an even register, and nothing goes back to fill the gap.
    {NAMED(variadic), {V(-7)},
     {V(5), V(-1), V(0x3ff8000000000000), GAP, V_WIDE, V_TWO_WORDS, BY_REFERENCE}},
    {NAMED(variadic_on_stack), {V(1)}, {V_SEVEN, GAP, V_WIDE, EXTENDED(32, 8)}},
};
// clang-format on

void assembly_callee(void);
long assembly_caller(uint64_t words[WORDS], any_function *function);

static const struct call *call;
static const char *direction;

void expect_equal(long actual, long expected, const char *file, int line) {
    if (actual == expected) return;
    printf("%s, %s: %s:%d has %#lx, not %#lx\n", call->name, direction, file, line, actual,
           expected);
    exit(EXIT_FAILURE);
}

static void check_word(uint64_t actual, const struct word *word) {
    if (word->kind == VALUE)
        EXPECT(actual & ~word->undefined_bits, word->value & ~word->undefined_bits);
    if (word->kind == POINTS_TO_LARGE) EXPECT(is_large(*(const large *)actual), true);
}

// What is undefined is nonsense, on which the other side must not depend.
static uint64_t make_word(const struct word *word) {
    return word->value |
           (0xa5a5a5a5a5a5a5a5 & (word->kind == VALUE ? word->undefined_bits : UINT64_MAX));
}

void inspect_words(uint64_t words[WORDS]) {
    EXPECT((uintptr_t)&words[8] % 16, 0);
    for (size_t i = 0; i < WORDS; i++) {
        struct word word = call->arguments[i];
        if (i >= 8 && !caller_extends_on_stack) word.undefined_bits |= word.extension_bits;
        check_word(words[i], &word);
    }
    if (call->arguments[0].kind == RESULT_POINTER) *(large *)words[0] = LARGE;
    for (size_t i = 0; i < 2; i++)
        words[i] = make_word(&call->results[i]);
}

static void call_from_assembly(void) {
    uint64_t words[WORDS];
    large copies[WORDS] = {{0}};
    for (size_t i = 0; i < WORDS; i++) {
        const struct word *word = &call->arguments[i];
        if (word->kind == POINTS_TO_LARGE) copies[i] = LARGE;
        bool is_pointer = word->kind == POINTS_TO_LARGE || word->kind == RESULT_POINTER;
        words[i] = is_pointer ? (uintptr_t)&copies[i] : make_word(word);
    }
    EXPECT(assembly_caller(words, call->callee), 0);
    for (size_t i = 0; i < 2; i++)
        check_word(words[i], &call->results[i]);
    if (call->arguments[0].kind == RESULT_POINTER) EXPECT(is_large(copies[0]), true);
}

int main(void) {
    for (call = calls; call < calls + sizeof calls / sizeof *calls; call++) {
        direction = "C to C";
        call->caller(call->callee);
        direction = "C to assembly";
        call->caller(assembly_callee);
        direction = "assembly to C";
        call_from_assembly();
    }
    printf("%d cases conform\n", (int)(call - calls));
    return 0;
}
