// Where picolibc's printf, snprintf and the rest all lead.
#include "firmware/libc/format.h"

REPLACEABLE int vfprintf(FILE *stream, const char *format, va_list arguments) {
    return __tandem_print(&(struct output){.stream = stream}, (struct text){format, false},
                          arguments);
}

// picolibc's gcvt calls it by this name, which would otherwise bring in picolibc's.
REPLACEABLE __attribute__((alias("vfprintf"), nonnull(2))) int
__d_vfprintf(FILE *stream, const char *format, va_list arguments);
