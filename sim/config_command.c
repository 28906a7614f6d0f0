#include "sim/commands.h"
#include "sim/options.h"
#include "sim/support/message.h"

enum { FORMAT = FIRST_LONG_OPTION };

typedef struct {
    config_options_t machine;
    tandem_config_format_t format;
} options_t;

static error_t parse_option(int key, char *value, struct argp_state *state) {
    static const char *const formats[] = {
        [TANDEM_FORMAT_TEXT] = "text",
        [TANDEM_FORMAT_SV] = "sv",
        [TANDEM_FORMAT_MAKE] = "make",
        [TANDEM_FORMAT_MARCH] = "march",
    };
    options_t *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT: state->child_inputs[0] = &options->machine; break;
    case FORMAT: options->format = parse_choice("--format", value, formats, COUNT(formats)); break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static int config_main(int argc, char **argv) {
    static options_t options = {.machine.allows_component = true};
    parse_options(&config_command, argc, argv, &options);
    tandem_config_print(&options.machine.config, options.format, stdout);
    return 0;
}

static const struct argp_option own[] = {
    {"format", FORMAT, "text|sv|make|march", 0,
     "text (the default), sv (the RTL's package), make, or march (GCC's -march value)", 0},
    {0},
};

static const struct argp_child children[] = {{.argp = &config_argp, .header = "The machine:"}, {0}};

const command_t config_command = {
    .name = "config",
    .summary = "print a configuration's parameters",
    .argp = {.options = own,
             .parser = parse_option,
             .doc = "Print a configuration's parameters.",
             .children = children},
    .examples = "tandem config --board icebreaker\n"
                "tandem config --set ext_b=0 --format march\n",
    .run = config_main,
};
