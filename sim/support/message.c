#include "sim/support/message.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void say_list(const char *format, va_list arguments) {
    // One write, so that the lines of processes that share a terminal do not mingle.
    char sentence[4096];
    vsnprintf(sentence, sizeof sentence, format, arguments);
    fprintf(stderr, "tandem: %s\n", sentence);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_list(format, arguments);
    va_end(arguments);
}

void refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_list(format, arguments);
    va_end(arguments);
    exit(STATUS_REFUSED);
}

void *allocated(void *memory) {
    if (!memory) refuse("this machine is out of memory; free some, or try a smaller --ram");
    return memory;
}

phrase_t phrase(const char *format, ...) {
    phrase_t result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

phrase_t printable(const char *text) {
    phrase_t result = phrase("%s", text);
    for (char *c = result.text; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = ' ';
    return result;
}

phrase_t with_commas(uint64_t number) {
    uint64_t scale = 1;
    while (number / scale >= 1000)
        scale *= 1000;
    phrase_t result = phrase("%" PRIu64, number / scale);
    while (scale /= 1000)
        result = phrase("%s,%03" PRIu64, result.text, number / scale % 1000);
    return result;
}

phrase_t in_bytes(uint64_t bytes) {
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB"};
    size_t unit = 0;
    for (; bytes && bytes % 1024 == 0 && unit + 1 < COUNT(units); unit++)
        bytes /= 1024;
    return phrase("%s %s", with_commas(bytes).text, units[unit]);
}
