#include "sim/config/board.h"

#include "sim/support/message.h"

#include <string.h>
#include <strings.h>

static const board_t *find_board(const char *name, const char *config) {
    const board_t *named = NULL;
    phrase_t names = {""};
    for (const board_t *board = boards; board->name; board++) {
        if (board == boards || strcmp(board->name, board[-1].name) != 0)
            names = phrase("%s%s %s", names.text, board == boards ? "" : ",", board->name);
        if (strcasecmp(board->name, name) != 0) continue;
        if (!config || !strcasecmp(board->config, config)) return board;
        if (!named) named = board;
    }
    if (named)
        refuse("%s cannot take the configuration '%s'; choose another board, or use %s",
               named->name, config, named->config);
    refuse("--board cannot be '%s'; use one of:%s", name, names.text);
}

void apply_board(config_options_t *options) {
    const board_t *board = find_board(options->board, options->name);
    words_t settings = {0};
    for (const char *rest = board->settings; *rest; rest += strspn(rest, " ")) {
        int length = (int)strcspn(rest, " ");
        words_add(&settings, "%.*s", length, rest);
        rest += length;
    }
    for (size_t i = 0; i < options->settings.count; i++)
        words_add(&settings, "%s", options->settings.items[i]);
    words_free(&options->settings);
    options->settings = settings;
    options->name = board->config;
}
