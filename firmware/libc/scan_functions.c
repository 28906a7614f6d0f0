// The scanf and wscanf families.
#include "firmware/libc/format.h"

REPLACEABLE int vfscanf(FILE *stream, const char *format, va_list arguments) {
    return __tandem_scan(&(struct input){.stream = stream}, (struct text){format, false},
                         arguments);
}

REPLACEABLE int vsscanf(const char *string, const char *format, va_list arguments) {
    return __tandem_scan(&(struct input){.string = {string, false}}, (struct text){format, false},
                         arguments);
}

REPLACEABLE int vscanf(const char *format, va_list arguments) {
    return vfscanf(stdin, format, arguments);
}

REPLACEABLE int fscanf(FILE *stream, const char *format, ...) {
    HAND_ON(vfscanf, stream, format);
}

REPLACEABLE int sscanf(const char *string, const char *format, ...) {
    HAND_ON(vsscanf, string, format);
}

REPLACEABLE int scanf(const char *format, ...) {
    HAND_ON(vscanf, format);
}

REPLACEABLE int vfwscanf(FILE *stream, const wchar_t *format, va_list arguments) {
    return __tandem_scan(&(struct input){.stream = stream}, (struct text){format, true}, arguments);
}

REPLACEABLE int vswscanf(const wchar_t *string, const wchar_t *format, va_list arguments) {
    return __tandem_scan(&(struct input){.string = {string, true}}, (struct text){format, true},
                         arguments);
}

REPLACEABLE int vwscanf(const wchar_t *format, va_list arguments) {
    return vfwscanf(stdin, format, arguments);
}

REPLACEABLE int fwscanf(FILE *stream, const wchar_t *format, ...) {
    HAND_ON(vfwscanf, stream, format);
}

REPLACEABLE int swscanf(const wchar_t *string, const wchar_t *format, ...) {
    HAND_ON(vswscanf, string, format);
}

REPLACEABLE int wscanf(const wchar_t *format, ...) {
    HAND_ON(vwscanf, format);
}
