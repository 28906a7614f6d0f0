// A growing list of strings that it owns: a command line, or some file names.
#ifndef SIM_WORDS_H
#define SIM_WORDS_H

#include "sim/support/message.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

// Starts as {0}. Once it has a word, `items` ends with a null.
typedef struct {
    char **items;
    size_t count;
} words_t;

// Adds one word, and returns it.
__attribute__((format(printf, 2, 3))) char *words_add(words_t *words, const char *format, ...);
void words_add_all(words_t *words, const words_t *more);
void words_free(words_t *words);

// Prints the words so that a shell reads them back unchanged.
void words_print(const words_t *words, FILE *out);
phrase_t quoted(const char *word);

#endif
