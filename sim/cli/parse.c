#include "sim/cli/parse.h"

#include "sim/cli/help.h"
#include "sim/cli/option_list.h"
#include "sim/cli/spelling.h"

#include <stdlib.h>
#include <string.h>

_Noreturn static void refuse_unknown(const command_t *command, const option_list_t *options,
                                     const char *word) {
    const phrase_t typed = printable(phrase("%.*s", (int)strcspn(word, "="), word).text);
    guess_t guess = {.typed = typed.text + strspn(typed.text, "-")};
    for (size_t i = 0; i < options->count; i++)
        if (has_long_name(options->items[i].row)) consider(&guess, options->items[i].row->name);
    if (guess.nearest)
        refuse("%s has no option %s; try --%s", command->name, typed.text, guess.nearest);
    refuse("%s has no option %s; `tandem %s --help` lists them", command->name, typed.text,
           command->name);
}

// getopt's own complaints take two lines and name no cure, so the words are looked over first.
static void check_words(const command_t *command, int argc, char **argv) {
    const option_list_t options = list_options(command);
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        const char *text = argv[i];
        if (*text != '-' || !text[1]) continue;
        if (is_help(text) || !strcmp(text, "--version")) {
            is_help(text) ? print_command_help(command, stdout) : print_version(stdout);
            exit(0);
        }
        const option_word_t word = read_option_word(&options, text);
        if (!word.row) refuse_unknown(command, &options, text);
        if (word.rival)
            refuse("%s could be --%s or --%s; write it in full", printable(text).text,
                   word.row->name, word.rival->name);
        if (word.value && !word.row->arg)
            refuse("--%s takes no value; leave out the =", word.row->name);
        if (needs_value(word.row) && !word.value && ++i == argc)
            refuse("%s needs a value; write %s %s", text, text, word.row->arg);
    }
}

void parse_options(const command_t *command, int argc, char **argv, void *input) {
    check_words(command, argc, argv);
    int unparsed = argc;
    const unsigned flags = ARGP_IN_ORDER | ARGP_NO_HELP | ARGP_NO_EXIT;
    if (argp_parse(&command->argp, argc, argv, flags, &unparsed, input) != 0) exit(STATUS_REFUSED);
    if (unparsed < argc)
        refuse("%s takes only options, and not '%s'; `tandem %s --help` lists them", command->name,
               printable(argv[unparsed]).text, command->name);
}
