// wcstold and wcsftime, by way of the narrow functions.
#include "firmware/runtime/runtime.h"
#include <limits.h>
#include <stdlib.h>
#include <time.h>
#include <wchar.h>

// A copy to free, up to the first character that is no byte.
static char *narrowed(const wchar_t *string) {
    char *copy = calloc(wcslen(string) + 1, 1);
    for (size_t i = 0; copy && string[i] && (wint_t)string[i] <= UCHAR_MAX; i++)
        copy[i] = (char)string[i];
    return copy;
}

REPLACEABLE long double wcstold(const wchar_t *string, wchar_t **end) {
    char *copy = narrowed(string), *rest = copy;
    const long double value = copy ? strtold(copy, &rest) : 0;
    if (end) *end = (wchar_t *)string + (rest - copy);
    free(copy);
    return value;
}

// A piece at a time, so that the format may have any characters.
REPLACEABLE size_t wcsftime(wchar_t *array, size_t room, const wchar_t *format,
                            const struct tm *time) {
    size_t length = 0;
    while (*format && length < room) {
        if (*format != '%' || !format[1]) {
            array[length++] = *format++;
            continue;
        }
        const bool is_modified = (format[1] == 'E' || format[1] == 'O') && format[2];
        format += is_modified ? 3 : 2;
        char piece[64];
        const size_t count =
            strftime(piece, sizeof piece, (char[]){'%', (char)format[-1], 0}, time);
        for (size_t i = 0; i < count && length < room; i++)
            array[length++] = (unsigned char)piece[i];
    }
    if (length == room) return 0;
    array[length] = L'\0';
    return length;
}
