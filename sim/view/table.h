// Growing tables of integers, and a pool that gives each distinct text a number.
#ifndef SIM_VIEW_TABLE_H
#define SIM_VIEW_TABLE_H

#include <jansson.h>
#include <stdint.h>
#include <stdio.h>

// A row is a struct of nothing but int64_t, and `columns` has a word for each.
typedef struct {
    const char *name, *columns;
    size_t width, count, room;
    int64_t *cells;
} table_t;

#define TABLE_OF(type, name, columns)                                                              \
    ((table_t){name, columns, sizeof(type) / sizeof(int64_t), 0, 0, NULL})

// Copies the row, and returns its number. Pointers to other rows no longer hold.
int64_t table_add(table_t *table, const void *row);

static inline void *table_row(const table_t *table, int64_t number) {
    return table->cells + (size_t)number * table->width;
}

// As a JSON member with an array for each column. Each value is given less the one before it, which
// makes most of them one digit long.
void table_write(const table_t *table, FILE *out);

typedef struct {
    json_t *list, *numbers;
} texts_t;

texts_t texts_new(void); // number 0 is the empty text
void texts_free(texts_t *texts);
int64_t texts_number(texts_t *texts, const char *text);
const char *texts_at(const texts_t *texts, int64_t number);

// Text that is not UTF-8 gets a question mark for each byte beyond ASCII.
json_t *json_text(const char *text);

#endif
