#include "firmware/runtime/runtime.h"
#include <stdio.h>

REPLACEABLE int fgetpos(FILE *stream, fpos_t *position) {
    *position = ftell(stream);
    return *position < 0 ? -1 : 0;
}

// picolibc's releases declare it with different types.
int set_position(FILE *stream, const fpos_t *position) __asm__("fsetpos");

REPLACEABLE int set_position(FILE *stream, const fpos_t *position) {
    return fseek(stream, (long)*position, SEEK_SET);
}
