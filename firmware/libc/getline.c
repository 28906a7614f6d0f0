// POSIX's, which picolibc 1.8 lacks.
#include "firmware/runtime/runtime.h"
#include <stdio.h>
#include <stdlib.h>
#include <sys/types.h>

enum { LEAST_ROOM = 128 };

REPLACEABLE ssize_t getdelim(char **line, size_t *room, int delimiter, FILE *stream) {
    size_t length = 0;
    for (int byte; (byte = getc(stream)) != EOF;) {
        if (!*line || length + 2 > *room) {
            size_t more = LEAST_ROOM + 2 * length;
            char *larger = realloc(*line, more);
            if (!larger) return -1;
            *line = larger;
            *room = more;
        }
        (*line)[length++] = (char)byte;
        (*line)[length] = '\0';
        if (byte == (unsigned char)delimiter) break;
    }
    return length ? (ssize_t)length : -1;
}

REPLACEABLE ssize_t getline(char **line, size_t *room, FILE *stream) {
    return getdelim(line, room, '\n', stream);
}
