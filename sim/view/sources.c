// The source text that goes into a page. Lines far from any instruction in it stay out.
#include "sim/program/source.h"
#include "sim/view/outputs.h"

#include <stdlib.h>

enum { CONTEXT_LINES = 12 };

typedef struct {
    int64_t first, last;
} range_t;

static json_t *read_lines(const char *path, range_t range) {
    const words_t *source = source_lines(path);
    if (!source) return NULL;
    json_t *lines = json_array();
    for (int64_t number = range.first; number <= range.last && (size_t)number <= source->count;
         number++)
        json_array_append_new(lines, json_text(source->items[number - 1]));
    return json_pack("{sIso}", "first", (json_int_t)range.first, "lines", lines);
}

json_t *read_sources(const history_t *history) {
    const size_t text_count = json_array_size(history->texts.list);
    range_t *ranges = allocated(calloc(text_count, sizeof *ranges));
    for (size_t i = 0; i < history->sites.count; i++) {
        const site_t *site = table_row(&history->sites, (int64_t)i);
        range_t *range = &ranges[site->file];
        const int64_t first = site->line > CONTEXT_LINES ? site->line - CONTEXT_LINES : 1;
        if (!range->first || first < range->first) range->first = first;
        if (site->line + CONTEXT_LINES > range->last) range->last = site->line + CONTEXT_LINES;
    }
    json_t *sources = allocated(json_object());
    for (size_t file = 1; file < text_count; file++) {
        const char *path = texts_at(&history->texts, (int64_t)file);
        json_t *source = ranges[file].first ? read_lines(path, ranges[file]) : NULL;
        if (source) json_object_set_new(sources, path, source);
    }
    free(ranges);
    return sources;
}
