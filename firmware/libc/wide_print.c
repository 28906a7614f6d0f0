// The wprintf family.
#include "firmware/libc/format.h"

REPLACEABLE int vfwprintf(FILE *stream, const wchar_t *format, va_list arguments) {
    return __tandem_print(&(struct output){.stream = stream}, (struct text){format, true},
                          arguments);
}

REPLACEABLE int vswprintf(wchar_t *array, size_t room, const wchar_t *format, va_list arguments) {
    struct output out = {.array = array, .room = room};
    const int count = __tandem_print(&out, (struct text){format, true}, arguments);
    if (room) array[out.count < room ? out.count : room - 1] = L'\0';
    return out.count < room ? count : EOF;
}

REPLACEABLE int vwprintf(const wchar_t *format, va_list arguments) {
    return vfwprintf(stdout, format, arguments);
}

REPLACEABLE int fwprintf(FILE *stream, const wchar_t *format, ...) {
    HAND_ON(vfwprintf, stream, format);
}

REPLACEABLE int swprintf(wchar_t *array, size_t room, const wchar_t *format, ...) {
    HAND_ON(vswprintf, array, room, format);
}

REPLACEABLE int wprintf(const wchar_t *format, ...) {
    HAND_ON(vwprintf, format);
}
