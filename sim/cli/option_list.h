// A command's tree of argp tables, as one list.
#ifndef SIM_CLI_OPTION_LIST_H
#define SIM_CLI_OPTION_LIST_H

#include "sim/commands.h"
#include "sim/support/message.h"

#include <stdbool.h>

enum { MOST_OPTIONS = 128 };

typedef struct {
    const struct argp_option *row;
    const char *heading;
    bool hidden;
} option_t;

// In the tables' order. Of two options with one name it has the first, as argp takes that.
typedef struct {
    option_t items[MOST_OPTIONS];
    size_t count;
} option_list_t;

option_list_t list_options(const command_t *command);

bool has_letter(const struct argp_option *row);
bool has_long_name(const struct argp_option *row);
bool needs_value(const struct argp_option *row);

// "-o, --output PAGE.html"
phrase_t option_synopsis(const struct argp_option *row);

// What getopt makes of a word that starts with a dash.
typedef struct {
    const struct argp_option *row;   // null if there is none; of a run of letters, the last
    const struct argp_option *rival; // another that the word also abbreviates
    const char *value;               // if the word holds it
} option_word_t;

option_word_t read_option_word(const option_list_t *options, const char *word);

#endif
