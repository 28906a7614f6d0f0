#include "sim/commands.h"
#include "sim/config/options.h"
#include "sim/run/verilate.h"

enum { RTL = FIRST_LONG_OPTION, WAVES };

typedef struct {
    config_options_t machine;
    const char *rtl;
    bool with_waves;
} options_t;

static error_t parse_option(int key, char *value, struct argp_state *state) {
    options_t *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT: state->child_inputs[0] = &options->machine; break;
    case RTL: options->rtl = value; break;
    case WAVES: options->with_waves = true; break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static int verilate_main(int argc, char **argv) {
    static options_t options;
    parse_options(&verilate_command, argc, argv, &options);
    puts(find_simulator(&options.machine.config, options.rtl, options.with_waves));
    return 0;
}

static const struct argp_option own[] = {
    {"rtl", RTL, "FOLDER", 0, "build your own copy of the rtl folder", 0},
    {"waves", WAVES, NULL, 0, "build the slower simulator that --wave needs", 0},
    {0},
};

static const struct argp_child children[] = {{.argp = &config_argp, .header = "The machine:"}, {0}};

const command_t verilate_command = {
    .name = "verilate",
    .summary = "build a simulator of the RTL ahead of its first run",
    .argp = {.options = own,
             .parser = parse_option,
             .doc =
                 "Build a simulator of the RTL now, as `tandem run` would when it first needs it, "
                 "and print its path.",
             .children = children},
    .examples = "tandem verilate --config tiny\n",
    .run = verilate_main,
};
