// What compilers call for an atomic that has no instruction: any without the A extension, and in
// GCC 12 those narrower than a word. There is one hart, so it is enough to hold interrupts off.
// The last arguments, which are memory orders, are ignored.
#include "runtime.h"

// The compiler has its own idea of these names' types, so they are given only to the assembler.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define DEFINE(result, name, ...)                                                                  \
    result atomic_##name(__VA_ARGS__) __asm__("__atomic_" #name);                                  \
    REPLACEABLE result atomic_##name(__VA_ARGS__)

#define UPDATE(type, name, new_value)                                                              \
    DEFINE(type, name, volatile type *place, type operand) {                                       \
        bool were_on = tandem_interrupts_off();                                                    \
        type old = *place;                                                                         \
        *place = new_value;                                                                        \
        tandem_interrupts_restore(were_on);                                                        \
        return old;                                                                                \
    }

#define ATOMICS(type, bytes)                                                                       \
    DEFINE(type, load_##bytes, const volatile type *place) {                                       \
        return *place;                                                                             \
    }                                                                                              \
    DEFINE(void, store_##bytes, volatile type *place, type value) {                                \
        *place = value;                                                                            \
    }                                                                                              \
    DEFINE(bool, compare_exchange_##bytes, volatile type *place, type *expected, type value) {     \
        bool were_on = tandem_interrupts_off();                                                    \
        type old = *place;                                                                         \
        bool equal = old == *expected;                                                             \
        if (equal) *place = value;                                                                 \
        tandem_interrupts_restore(were_on);                                                        \
        if (!equal) *expected = old;                                                               \
        return equal;                                                                              \
    }                                                                                              \
    UPDATE(type, exchange_##bytes, operand)                                                        \
    UPDATE(type, fetch_add_##bytes, old + operand)                                                 \
    UPDATE(type, fetch_sub_##bytes, old - operand)                                                 \
    UPDATE(type, fetch_and_##bytes, (old & operand))                                               \
    UPDATE(type, fetch_or_##bytes, old | operand)                                                  \
    UPDATE(type, fetch_xor_##bytes, old ^ operand)                                                 \
    UPDATE(type, fetch_nand_##bytes, ~(old & operand))
// NOLINTEND(bugprone-macro-parentheses)

ATOMICS(uint8_t, 1)
ATOMICS(uint16_t, 2)
ATOMICS(uint32_t, 4)
ATOMICS(uint64_t, 8)
