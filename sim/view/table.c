#include "sim/view/table.h"

#include "sim/support/message.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

int64_t table_add(table_t *table, const void *row) {
    const size_t row_bytes = table->width * sizeof *table->cells;
    if (table->count == table->room) {
        table->room = 2 * table->room + 64;
        table->cells = allocated(reallocarray(table->cells, table->room, row_bytes));
    }
    memcpy(table_row(table, (int64_t)table->count), row, row_bytes);
    return (int64_t)table->count++;
}

void table_write(const table_t *table, FILE *out) {
    const char *name = table->columns;
    fprintf(out, "\"%s\":{", table->name);
    for (size_t column = 0; column < table->width; column++) {
        const int length = (int)strcspn(name, " ");
        fprintf(out, "%s\n\"%.*s\":[", column ? "," : "", length, name);
        name += length + 1;
        int64_t before = 0;
        for (size_t row = 0; row < table->count; row++) {
            const int64_t value = table->cells[row * table->width + column];
            fprintf(out, row ? ",%" PRId64 : "%" PRId64, value - before);
            before = value;
        }
        fputc(']', out);
    }
    fputc('}', out);
}

texts_t texts_new(void) {
    texts_t texts = {allocated(json_array()), allocated(json_object())};
    texts_number(&texts, "");
    return texts;
}

void texts_free(texts_t *texts) {
    json_decref(texts->list);
    json_decref(texts->numbers);
}

int64_t texts_number(texts_t *texts, const char *text) {
    const json_t *known = json_object_get(texts->numbers, text);
    if (known) return json_integer_value(known);
    const json_int_t number = (json_int_t)json_array_size(texts->list);
    json_array_append_new(texts->list, json_text(text));
    json_object_set_new_nocheck(texts->numbers, text, json_integer(number));
    return number;
}

const char *texts_at(const texts_t *texts, int64_t number) {
    return json_string_value(json_array_get(texts->list, (size_t)number));
}

json_t *json_text(const char *text) {
    json_t *string = json_string(text);
    if (string) return string;
    char *plain = allocated(strdup(text));
    for (char *c = plain; *c; c++)
        if ((unsigned char)*c > '~') *c = '?';
    string = allocated(json_string(plain));
    free(plain);
    return string;
}
