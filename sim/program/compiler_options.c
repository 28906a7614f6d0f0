// The compiler's options, as the subcommands that take source accept them.
#include "sim/config/options.h"
#include "sim/program/compile.h"

#include <limits.h>
#include <string.h>

enum { CFLAG = FIRST_LONG_OPTION };

// clang-format off
#define COMPILER_OPTION(letter, optional) {NULL, letter, "X", OPTION_HIDDEN | (optional), NULL, 0}
// clang-format on

static const struct argp_option options[] = {
    {"-O -g -D -U -I -L -l -T -W -w -f -m -std= -pedantic -nostdlib", 0, NULL,
     OPTION_DOC | OPTION_NO_USAGE, "go to the compiler", 0},
    {"cflag", CFLAG, "FLAG", 0, "gives the compiler any other flag", 0},
    COMPILER_OPTION('O', OPTION_ARG_OPTIONAL),
    COMPILER_OPTION('g', OPTION_ARG_OPTIONAL),
    COMPILER_OPTION('D', 0),
    COMPILER_OPTION('U', 0),
    COMPILER_OPTION('I', 0),
    COMPILER_OPTION('L', 0),
    COMPILER_OPTION('l', 0),
    COMPILER_OPTION('T', 0),
    COMPILER_OPTION('W', 0),
    COMPILER_OPTION('w', OPTION_ARG_OPTIONAL),
    COMPILER_OPTION('p', 0),
    COMPILER_OPTION('f', 0),
    COMPILER_OPTION('m', 0),
    COMPILER_OPTION('s', 0),
    COMPILER_OPTION('n', 0),
    {0},
};

// These would otherwise pass for the compiler's -m, -p, -s and -w.
static void refuse_if_mistyped(const char *flag) {
    static const char *const own[] = {"-max-cycles", "-power-up-seed", "-profile", "-set",
                                      "-shard",      "-signature",     "-stats",   "-wave"};
    for (size_t i = 0; i < COUNT(own); i++)
        if (!strncmp(flag, own[i], strlen(own[i])))
            refuse("%s lacks a dash; write -%s", flag, flag);
}

static error_t parse_option(int key, char *value, struct argp_state *state) {
    words_t *flags = state->input;
    if (key == CFLAG)
        words_add(flags, "%s", value);
    else if (key > 0 && key <= CHAR_MAX)
        refuse_if_mistyped(words_add(flags, "-%c%s", key, value ? value : ""));
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

const struct argp compiler_argp = {.options = options, .parser = parse_option};
