// The profile as text: cycles by function and by source line.
#include "sim/profile/counts.h"

#include <stdlib.h>
#include <string.h>

// A cause gets a column if it has at least one in this many of the run's cycles.
enum { NOTABLE_SHARE = 200 };

typedef struct {
    const site_t *site; // any of its own
    uint64_t cycles, calls;
    uint64_t costs[MAX_COSTS];
} row_t;

typedef struct {
    const char *title;
    int (*compare)(const void *, const void *); // orders sites; equal ones share a row
    phrase_t (*label)(const profile_t *profile, const site_t *site);
    bool has_calls;
} table_t;

static int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int compare_functions(const void *first, const void *second) {
    const site_t *a = *(site_t *const *)first, *b = *(site_t *const *)second;
    return compare_numbers(a->function->addr, b->function->addr);
}

// Code with no line comes last, a row for each function.
static int compare_lines(const void *first, const void *second) {
    const location_t *a = &(*(site_t *const *)first)->location,
                     *b = &(*(site_t *const *)second)->location;
    if (!a->file || !b->file) return a->file ? -1 : b->file ? 1 : compare_functions(first, second);
    return a->line != b->line ? a->line - b->line : strcmp(a->file, b->file);
}

static phrase_t line_label(const profile_t *profile, const site_t *site) {
    const location_t *location = &site->location;
    if (!location->file) return phrase("(%s)", function_name(profile, site).text);
    phrase_t source = location_source(location);
    return printable(phrase("%s:%d%s%.60s", basename(location->file), location->line,
                            *source.text ? "  " : "", source.text)
                         .text);
}

static int compare_rows(const void *first, const void *second) {
    const row_t *a = first, *b = second;
    return a->cycles != b->cycles ? compare_numbers(b->cycles, a->cycles)
                                  : compare_numbers(a->site->addr, b->site->addr);
}

static void add_to_row(const profile_t *profile, row_t *row, const uint64_t *costs,
                       uint64_t calls) {
    add_costs(profile, row->costs, costs);
    row->cycles += cycles_in(profile, costs);
    row->calls += calls;
}

// Fills `rows`, the costliest first, and returns how many took any cycles.
static size_t gather_rows(const profile_t *profile, const table_t *table, row_t *rows) {
    site_t **sites = allocated(calloc(profile->site_count, sizeof(site_t *)));
    memcpy(sites, profile->sites, profile->site_count * sizeof(site_t *));
    qsort(sites, profile->site_count, sizeof(site_t *), table->compare);
    size_t count = 0;
    for (size_t i = 0; i < profile->site_count; i++) {
        if (!i || table->compare(&sites[i - 1], &sites[i])) rows[count++].site = sites[i];
        add_to_row(profile, &rows[count - 1], sites[i]->costs, sites[i]->calls);
    }
    free(sites);
    qsort(rows, count, sizeof *rows, compare_rows);
    while (count && !rows[count - 1].cycles)
        count--;
    return count;
}

// Prints a cell, or its column's heading if there is no row. The total sets the width.
static void print_cell(const char *heading, uint64_t total, const uint64_t *value, FILE *out) {
    size_t width = strlen(with_commas(total).text);
    if (width < strlen(heading)) width = strlen(heading);
    fprintf(out, "%*s  ", (int)width, !value ? heading : *value ? with_commas(*value).text : ".");
}

// Prints the headings if `row` is null.
static void print_row(const profile_t *profile, const table_t *table, const row_t *total,
                      const row_t *row, const char *label, FILE *out) {
    print_cell("cycles", total->cycles, row ? &row->cycles : NULL, out);
    double share = row && row->cycles ? 100.0 * (double)row->cycles / (double)total->cycles : 0;
    fprintf(out, "%5s  ", row ? phrase("%.1f", share).text : "%");
    if (table->has_calls) print_cell("calls", total->calls, row ? &row->calls : NULL, out);

    uint64_t other = 0, all_other = 0;
    for (size_t cost = 0; cost < profile->cost_count; cost++) {
        if (cost == RETIRED || total->costs[cost] > total->cycles / NOTABLE_SHARE) {
            print_cell(profile->cost_names[cost], total->costs[cost],
                       row ? &row->costs[cost] : NULL, out);
        } else {
            other += row ? row->costs[cost] : 0;
            all_other += total->costs[cost];
        }
    }
    if (all_other) print_cell("other", all_other, row ? &other : NULL, out);
    fprintf(out, "%s\n", label);
}

static void print_table(const profile_t *profile, const table_t *table, size_t most_rows,
                        FILE *out) {
    row_t *rows = allocated(calloc(profile->site_count, sizeof *rows)), total = {0}, rest = {0};
    const size_t count = gather_rows(profile, table, rows);
    for (size_t i = 0; i < count; i++) {
        add_to_row(profile, &total, rows[i].costs, rows[i].calls);
        if (i >= most_rows) add_to_row(profile, &rest, rows[i].costs, rows[i].calls);
    }
    print_row(profile, table, &total, NULL, table->title, out);
    for (size_t i = 0; i < count && i < most_rows; i++)
        print_row(profile, table, &total, &rows[i], table->label(profile, rows[i].site).text, out);
    if (count > most_rows)
        print_row(profile, table, &total, &rest,
                  phrase("(%s more)", with_commas(count - most_rows).text).text, out);
    print_row(profile, table, &total, &total, "(all)", out);
    free(rows);
}

void profile_write_tables(const profile_t *profile, size_t most_rows, FILE *out) {
    print_table(profile, &(table_t){"function", compare_functions, function_name, true}, most_rows,
                out);
    fputc('\n', out);
    print_table(profile, &(table_t){"line", compare_lines, line_label, false}, most_rows, out);
}
