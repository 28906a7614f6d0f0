// What Tandem says on standard error, and the statuses with which it exits.
#ifndef SIM_MESSAGE_H
#define SIM_MESSAGE_H

#include <stddef.h>
#include <stdint.h>

enum {
    STATUS_MISMATCH = 121,
    STATUS_BREACH = 122,
    STATUS_TRAP = 123,
    STATUS_LIMIT = 124,
    STATUS_REFUSED = 125,
    STATUS_SIGNAL = 128, // plus the signal's number
};

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))

// Prints "tandem: ", the sentence and a newline.
PRINTF_LIKE void say(const char *format, ...);

// Says why Tandem cannot go on and what would cure it, and exits with STATUS_REFUSED.
PRINTF_LIKE _Noreturn void refuse(const char *format, ...);

// Returns what an allocator gave, or refuses if that is null.
__attribute__((returns_nonnull)) void *allocated(void *memory);

// A short text that needs no freeing. Used in a call, it lasts until the call returns.
typedef struct {
    char text[512];
} phrase_t;

PRINTF_LIKE phrase_t phrase(const char *format, ...);
phrase_t printable(const char *text);  // with a space for each control character
phrase_t with_commas(uint64_t number); // "1,234,567"
phrase_t in_bytes(uint64_t bytes);     // "128 KiB"

#endif
