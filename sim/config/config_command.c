#include "sim/commands.h"
#include "sim/config/options.h"
#include "sim/os/device_tree.h"
#include "sim/support/message.h"

#include <stdlib.h>
#include <unistd.h>

enum { FORMAT = FIRST_LONG_OPTION };
enum { FORMAT_DTB = TANDEM_FORMAT_MARCH + 1 };

typedef struct {
    config_options_t machine;
    size_t format;
} options_t;

static error_t parse_option(int key, char *value, struct argp_state *state) {
    static const char *const formats[] = {
        [TANDEM_FORMAT_TEXT] = "text",   [TANDEM_FORMAT_SV] = "sv", [TANDEM_FORMAT_MAKE] = "make",
        [TANDEM_FORMAT_MARCH] = "march", [FORMAT_DTB] = "dtb",
    };
    options_t *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT: state->child_inputs[0] = &options->machine; break;
    case FORMAT: options->format = parse_choice("--format", value, formats, COUNT(formats)); break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static void print_device_tree(const config_options_t *machine) {
    if (isatty(STDOUT_FILENO))
        refuse("a device tree is binary; add `| dtc -I dtb` to read it, or `> FILE` to keep it");
    if (machine->config.component)
        refuse("with component=1 the devices are yours, and so is the device tree");
    const tree_choices_t choices = {.has_disk = machine->config.ext_s && !machine->board};
    const contents_t tree = device_tree(&machine->config, &choices);
    fwrite(tree.bytes, 1, tree.size, stdout);
    free(tree.bytes);
}

static int config_main(int argc, char **argv) {
    static options_t options = {.machine.allows_component = true};
    parse_options(&config_command, argc, argv, &options);
    if (options.format == FORMAT_DTB)
        print_device_tree(&options.machine);
    else
        tandem_config_print(&options.machine.config, options.format, stdout);
    return 0;
}

static const struct argp_option own[] = {
    {"format", FORMAT, "text|sv|make|march|dtb", 0,
     "text (the default), sv (the RTL's package), make, march (GCC's -march value), or dtb (the "
     "device tree)",
     0},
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
