#include "sim/cli/complete.h"

#include "sim/cli/option_list.h"
#include "sim/config/board.h"

#include <ctype.h>
#include <string.h>

// The last word: `kept` characters that stay, and then what is being completed.
typedef struct {
    const char *word;
    size_t kept;
    FILE *out;
} request_t;

static void offer(request_t request, phrase_t candidate, const char *meaning) {
    const char *typed = request.word + request.kept;
    for (char *c = candidate.text; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    if (!strncmp(candidate.text, typed, strlen(typed)))
        fprintf(request.out, "%.*s%s\t%s\n", (int)request.kept, request.word, candidate.text,
                meaning);
}

// Keeps what is typed up to the last `mark`, if there is one.
static request_t after(request_t request, char mark) {
    const char *last = strrchr(request.word + request.kept, mark);
    if (last) request.kept = (size_t)(last + 1 - request.word);
    return request;
}

static void offer_settings(request_t request) {
    const char *key = request.word + request.kept, *equals = strchr(key, '=');
    if (!equals) {
#define NUMBER(key, fast, tiny, full, least, most, meaning)                                        \
    offer(request, phrase(#key "="), meaning);
#define POWER2 NUMBER
#define CHOICE(key, KEY, fast, tiny, full, meaning) offer(request, phrase(#key "="), meaning);
#include "tandem/config_rows.h"
        return;
    }
#define OPTION(KEY, NAME, number)                                                                  \
    if (!strncasecmp(key, #KEY "=", strlen(#KEY "=")))                                             \
        offer(after(after(request, '='), ','), phrase(#NAME), "");
#include "tandem/config_rows.h"
}

static void offer_values(request_t request, const char *kind) {
    if (strchr(kind, '|')) {
        for (const char *rest = kind; *rest; rest += strspn(rest, "|")) {
            const int length = (int)strcspn(rest, "|,");
            offer(after(request, ','), phrase("%.*s", length, rest), "");
            rest += strcspn(rest, "|");
        }
    } else if (!strncmp(kind, "KEY=", strlen("KEY="))) {
        offer_settings(request);
    } else if (!strcmp(kind, "BOARD")) {
        for (const board_t *board = boards; board->name; board++)
            if (board == boards || strcmp(board->name, board[-1].name) != 0)
                offer(request, phrase("%s", board->name), "");
    } else if (!strcmp(kind, "FOLDER")) {
        fputs("<folder>\n", request.out);
    } else if (strstr(kind, "FILE") || !strcmp(kind, "DEVICE") || strchr(kind, '.')) {
        fputs("<file>\n", request.out);
    }
}

static void offer_options(request_t request, const option_list_t *options) {
    for (size_t i = 0; i < options->count; i++) {
        const struct argp_option *row = options->items[i].row;
        if (has_long_name(row) && !options->items[i].hidden)
            offer(request, phrase("--%s", row->name), row->doc);
    }
    offer(request, phrase("--help"), "list the options");
}

static void complete_arguments(const command_t *command, int count, char **words, FILE *out) {
    const option_list_t options = list_options(command);
    request_t request = {words[count - 1], 0, out};
    for (int i = 0; i < count; i++) {
        const bool is_last = i == count - 1;
        if (!is_last && !strcmp(words[i], "--")) break;
        if (*words[i] != '-') continue;
        const option_word_t word =
            words[i][1] ? read_option_word(&options, words[i]) : (option_word_t){0};
        if (is_last && word.row && word.row->arg && word.value) {
            request.kept = (size_t)(word.value - words[i]);
            offer_values(request, word.row->arg);
            return;
        }
        if (is_last) {
            offer_options(request, &options);
            return;
        }
        if (word.row && needs_value(word.row) && !word.value && ++i == count - 1) {
            offer_values(request, word.row->arg);
            return;
        }
    }
    if (command->argp.args_doc)
        fputs("<file>\n", out);
    else
        offer_options(request, &options);
}

void print_completions(int count, char **words, FILE *out) {
    if (count == 1 || (count == 2 && !strcmp(words[0], "help"))) {
        const request_t request = {words[count - 1], 0, out};
        for (const command_t *const *command = commands; *command; command++)
            offer(request, phrase("%s", (*command)->name), (*command)->summary);
        if (*request.word != '-') return;
        offer(request, phrase("--help"), "list the commands");
        offer(request, phrase("--version"), "print the version");
    } else if (count > 1 && find_command(words[0])) {
        complete_arguments(find_command(words[0]), count - 1, words + 1, out);
    }
}
