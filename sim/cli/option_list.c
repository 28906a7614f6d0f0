#include "sim/cli/option_list.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

bool has_letter(const struct argp_option *row) {
    return row->key > 0 && row->key <= SCHAR_MAX;
}

bool has_long_name(const struct argp_option *row) {
    return row->name && !(row->flags & OPTION_DOC);
}

bool needs_value(const struct argp_option *row) {
    return row->arg && !(row->flags & OPTION_ARG_OPTIONAL);
}

static bool is_listed(const option_list_t *list, const char *name) {
    for (size_t i = 0; name && i < list->count; i++)
        if (list->items[i].row->name && !strcmp(list->items[i].row->name, name)) return true;
    return false;
}

static void add_options(option_list_t *list, const struct argp *argp, const char *heading) {
    for (const struct argp_option *row = argp->options; row && (row->name || row->key || row->doc);
         row++) {
        assert(list->count < MOST_OPTIONS && !(row->flags & OPTION_ALIAS));
        if (!row->name && !row->key)
            heading = row->doc;
        else if (!is_listed(list, row->name))
            list->items[list->count++] = (option_t){row, heading, row->flags & OPTION_HIDDEN};
    }
    for (const struct argp_child *child = argp->children; child && child->argp; child++)
        add_options(list, child->argp, child->header ? child->header : heading);
}

option_list_t list_options(const command_t *command) {
    option_list_t list = {.count = 0};
    add_options(&list, &command->argp, "Options:");
    for (size_t i = 0; command->refused_heading && i < list.count; i++)
        list.items[i].hidden |= !strcmp(list.items[i].heading, command->refused_heading);
    return list;
}

phrase_t option_synopsis(const struct argp_option *row) {
    if (row->flags & OPTION_DOC) return phrase("%s", row->name);
    phrase_t names = {""};
    if (has_letter(row)) names = phrase("-%c%s", row->key, row->name ? ", " : "");
    if (row->name) names = phrase("%s--%s", names.text, row->name);
    if (!row->arg) return names;
    return phrase(needs_value(row) ? "%s %s" : "%s[=%s]", names.text, row->arg);
}

static option_word_t read_long_option(const option_list_t *options, const char *name) {
    const size_t length = strcspn(name, "=");
    option_word_t word = {.value = name[length] ? name + length + 1 : NULL};
    for (size_t i = 0; i < options->count; i++) {
        const struct argp_option *row = options->items[i].row;
        if (!has_long_name(row) || strncmp(row->name, name, length) != 0) continue;
        if (!row->name[length]) return (option_word_t){.row = row, .value = word.value};
        *(word.row ? &word.rival : &word.row) = row;
    }
    return word;
}

static const struct argp_option *find_letter(const option_list_t *options, char letter) {
    for (size_t i = 0; i < options->count; i++)
        if (options->items[i].row->key == letter) return options->items[i].row;
    return NULL;
}

option_word_t read_option_word(const option_list_t *options, const char *word) {
    if (word[1] == '-') return read_long_option(options, word + 2);
    const struct argp_option *row;
    do
        row = find_letter(options, *++word);
    while (row && !row->arg && word[1]);
    return (option_word_t){.row = row, .value = row && word[1] ? word + 1 : NULL};
}
