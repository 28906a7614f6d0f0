// The page: its fixed part, which rules.mk puts together from page/, and one block of JSON.
#include "sim/view/outputs.h"

#include <string.h>

__asm__(".pushsection .rodata\n"
        "view_template: .incbin \"template.html\"\n"
        ".byte 0\n"
        ".popsection");
extern const char view_template[];

// With no `<` in it, users' text cannot end the script element that holds it.
static int write_escaped(const char *text, size_t size, void *out) {
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '<')
            fputs("\\u003c", out);
        else
            putc_unlocked(text[i], out);
    }
    return 0;
}

static void write_member(const char *name, const json_t *value, FILE *out) {
    fprintf(out, "\"%s\":", name);
    json_dump_callback(value, write_escaped, out, JSON_COMPACT);
    fputs(",\n", out);
}

static void write_data(const history_t *history, const json_t *run, FILE *out) {
    json_t *sources = read_sources(history);
    fputs("{", out);
    write_member("run", run, out);
    write_member("sources", sources, out);
    write_member("texts", history->texts.list, out);
    json_decref(sources);
    for (size_t i = 0; i < COUNT(history->tables); i++) {
        table_write(&history->tables[i], out);
        fputs(",\n", out);
    }
    fputs("\"states\":{", out);
    for (size_t i = 0; i < history->state_count; i++) {
        if (i) fputs(",\n", out);
        table_write(&history->states[i], out);
    }
    fputs("}}\n", out);
}

void write_page(const history_t *history, json_t *run, FILE *out) {
    static const char marker[] = "@data\n";
    const window_t *window = &history->window;
    json_object_set_new(run, "window",
                        json_pack("{sIsIsIss}", "first", (json_int_t)window->first, "end",
                                  (json_int_t)window->end, "opening", (json_int_t)window->opening,
                                  "leftOut", left_out_text(window, history->run->cycles).text));
    const char *place = strstr(view_template, marker);
    fwrite(view_template, 1, (size_t)(place - view_template), out);
    write_data(history, run, out);
    fputs(place + strlen(marker), out);
}
