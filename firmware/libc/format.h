// What the printf and scanf families share. Each is written once, for narrow and wide text.
#ifndef LIBC_FORMAT_H
#define LIBC_FORMAT_H

#include "firmware/runtime/runtime.h"
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <wchar.h>

// A place in a string of either kind.
struct text {
    const void *at;
    bool is_wide;
};

static inline wint_t text_peek(struct text text) {
    return text.is_wide ? (wint_t) * (const wchar_t *)text.at : *(const unsigned char *)text.at;
}

// It stays at the end.
static inline wint_t text_next(struct text *text) {
    wint_t character = text_peek(*text);
    if (character) text->at = (const char *)text->at + (text->is_wide ? sizeof(wchar_t) : 1);
    return character;
}

static inline bool text_take(struct text *text, wint_t wanted) {
    return text_peek(*text) == wanted && text_next(text);
}

// Zero if there are no digits, and at most INT_MAX.
int __tandem_take_number(struct text *format);

// Takes the "2$" that picks an argument; zero if there is none.
int __tandem_take_position(struct text *format);

// The bytes of an integer with that modifier. Any but `L` means 8 bytes of a real, too.
enum length { CHAR = 1, SHORT = 2, PLAIN = 4, LONG = 8, LONG_DOUBLE = 16 };
enum length __tandem_take_length(struct text *format);
void __tandem_store_integer(void *place, enum length length, uint64_t value);

// A stream or, if that is null, an array that drops what does not fit.
struct output {
    FILE *stream;
    wchar_t *array;
    size_t room, count;
    bool failed;
};

int __tandem_print(struct output *out, struct text format, va_list arguments);

// A stream or, if that is null, a string.
struct input {
    FILE *stream;
    struct text string;
    size_t count;
    size_t field_end; // the count at which the field's width is used up
};

int __tandem_scan(struct input *in, struct text format, va_list arguments);

// The body of a function whose last named parameter is `format`.
#define HAND_ON(function, ...)                                                                     \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const int result = function(__VA_ARGS__, arguments);                                           \
    va_end(arguments);                                                                             \
    return result

#endif
