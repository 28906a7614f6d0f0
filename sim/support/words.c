#include "sim/support/words.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

char *words_add(words_t *words, const char *format, ...) {
    char *word;
    va_list arguments;
    va_start(arguments, format);
    word = allocated(vasprintf(&word, format, arguments) < 0 ? NULL : word);
    va_end(arguments);

    words->items = allocated(reallocarray(words->items, words->count + 2, sizeof(char *)));
    words->items[words->count++] = word;
    words->items[words->count] = NULL;
    return word;
}

void words_add_all(words_t *words, const words_t *more) {
    for (size_t i = 0; i < more->count; i++)
        words_add(words, "%s", more->items[i]);
}

void words_free(words_t *words) {
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (words_t){0};
}

static bool needs_quotes(const char *word) {
    for (const char *c = word; *c; c++)
        if (!isalnum((unsigned char)*c) && !strchr("_-+=.,:/@%", *c)) return true;
    return !*word;
}

static void print_word(const char *word, FILE *out) {
    const char *quote = needs_quotes(word) ? "'" : "";
    fputs(quote, out);
    for (const char *c = word; *c; c++) {
        if (*c == '\'') fputs("'\\'", out);
        fputc(*c, out);
    }
    fputs(quote, out);
}

void words_print(const words_t *words, FILE *out) {
    for (size_t i = 0; i < words->count; i++) {
        if (i) fputc(' ', out);
        print_word(words->items[i], out);
    }
}

phrase_t quoted(const char *word) {
    phrase_t result = {""};
    FILE *out = allocated(fmemopen(result.text, sizeof result.text - 1, "w"));
    print_word(word, out);
    fclose(out);
    return result;
}
