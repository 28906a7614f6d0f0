#include "sim/program/source.h"

#include "sim/support/files.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 300 };

typedef struct {
    const char *path;
    bool is_readable;
    words_t lines;
} source_t;

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const source_t *)a)->path, ((const source_t *)b)->path);
}

static source_t *read_source(const char *path) {
    FILE *in = open_regular(path);
    source_t *source = allocated(malloc(sizeof *source));
    *source = (source_t){.path = allocated(strdup(path)), .is_readable = in};
    char *line = NULL;
    for (size_t room = 0; in && getline(&line, &room, in) >= 0;) {
        line[strcspn(line, "\r\n")] = '\0';
        words_add(&source->lines, "%.*s", LONGEST_LINE, skip_byte_order_mark(line));
    }
    free(line);
    if (in) fclose(in);
    return source;
}

const words_t *source_lines(const char *path) {
    static void *sources;
    source_t **found = tfind(&(source_t){.path = path}, &sources, compare_paths);
    if (!found) found = allocated(tsearch(read_source(path), &sources, compare_paths));
    return (*found)->is_readable ? &(*found)->lines : NULL;
}
