#include "sim/sweep/results.h"

#include <string.h>

static void add_counts(json_t *row, const char *prefix, json_t *counts) {
    const char *name;
    json_t *count;
    json_object_foreach (counts, name, count)
        json_object_set(row, phrase("%s%s", prefix, name).text, count);
}

json_t *read_row(const grid_t *grid, const tandem_config_t *config, const char *stats_path) {
    static const char *const totals[] = {"stop_reason", "exit_status", "cycles", "instret", "cpi"};
    json_t *stats = json_load_file(stats_path, 0, NULL);
    if (!stats) return json_null();
    json_t *row = allocated(json_pack("{ss}", "config", config->name));
    for (const axis_t *axis = grid->axes; axis < grid->axes + grid->axis_count; axis++)
        if (strcmp(axis->key, "config") != 0)
            json_object_set_new(row, axis->key,
                                json_string(tandem_config_get(config, axis->key).text));
    for (size_t i = 0; i < COUNT(totals); i++)
        json_object_set(row, totals[i], json_object_get(stats, totals[i]));
    add_counts(row, "lost_", json_object_get(stats, "lost_cycles"));
    add_counts(row, "", json_object_get(stats, "events"));
    json_decref(stats);
    return row;
}

// Every name and value is a word of Tandem's own or a number, so none needs quotes.
static void write_line(json_t *columns, const json_t *row, FILE *out) {
    const char *name, *separator = "";
    const json_t *unused;
    json_object_foreach (columns, name, unused) {
        const json_t *value = json_object_get(row, name);
        fputs(separator, out);
        separator = ",";
        if (!row)
            fputs(name, out);
        else if (json_is_string(value))
            fputs(json_string_value(value), out);
        else if (json_is_number(value))
            json_dumpf(value, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
    }
    fputc('\n', out);
}

void write_csv(json_t *columns, const json_t *results, FILE *out) {
    write_line(columns, NULL, out);
    for (size_t point = 0; point < json_array_size(results); point++) {
        const json_t *row = json_array_get(results, point);
        if (!json_is_null(row)) write_line(columns, row, out);
    }
}
