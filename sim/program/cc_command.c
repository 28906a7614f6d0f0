#include "sim/cli/help.h"
#include "sim/commands.h"
#include "sim/config/options.h"
#include "sim/program/compile.h"
#include "sim/support/message.h"

#include <string.h>

// How many words at `argument` belong to Tandem and not to GCC.
static int own_words(const char *argument) {
    if (is_help(argument)) return 1;
    for (const struct argp_option *option = config_argp.options; option->name; option++) {
        size_t length = strlen(option->name);
        if (strncmp(argument, "--", 2) != 0 || strncmp(argument + 2, option->name, length) != 0)
            continue;
        if (argument[2 + length] == '=') return 1;
        if (argument[2 + length] == '\0') return 2;
    }
    return 0;
}

static int cc_main(int argc, char **argv) {
    static words_t own, for_gcc;
    words_add(&own, "%s", argv[0]);
    for (int i = 1, still_own = 0; i < argc; i++) {
        if (!still_own) still_own = own_words(argv[i]);
        words_add(still_own ? &own : &for_gcc, "%s", argv[i]);
        if (still_own) still_own--;
    }

    static config_options_t options;
    parse_options(&cc_command, (int)own.count, own.items, &options);
    if (!for_gcc.count) refuse("there is nothing to compile; try `tandem cc hello.c -o hello.elf`");
    return compile(&options.config, &for_gcc, NULL) ? 0 : STATUS_REFUSED;
}

static const struct argp_child children[] = {{.argp = &config_argp, .header = "The machine:"}, {0}};

const command_t cc_command = {
    .name = "cc",
    .summary = "compile and link against the runtime, with the right flags",
    .argp =
        {.args_doc = "GCC-ARGUMENT...",
         .doc =
             "Compile and link against Tandem's runtime, with the configuration's flags.\v"
             "Every other argument goes to GCC, so -o, -O2, -c, -S and -E mean what they do there.",
         .children = children},
    .examples = "tandem cc -O2 hello.c -o hello.elf\n"
                "tandem cc --config tiny -S hello.c\n",
    .run = cc_main,
};
