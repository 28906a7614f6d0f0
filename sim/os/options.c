#include "sim/os/device_tree.h"
#include "sim/os/os.h"

#include <string.h>

enum { BIOS = FIRST_LONG_OPTION, KERNEL, INITRD, APPEND };

static const struct argp_option option_table[] = {
    {"kernel", KERNEL, "FILE", 0, "a Linux Image, an ELF file or a flat binary; it may be gzip'd",
     0},
    {"bios", BIOS, "FILE", 0,
     "the firmware that starts it (Debian's OpenSBI); `none` starts it in M mode", 0},
    {"initrd", INITRD, "FILE", 0, "its initial RAM disk", 0},
    {"append", APPEND, "TEXT", 0, "its command line", 0},
    {0},
};

static void resolve(os_options_t *options) {
    words_t *files = options->files;
    const words_t *flags = options->flags, *arguments = options->arguments;
    if (!options->kernel && files->count == 1 && is_linux_image(files->items[0]))
        options->kernel = files->items[0];
    else if (os_is_wanted(options) && files->count)
        refuse("%s would be a second program beside --%s; leave one of them out", files->items[0],
               options->kernel ? "kernel" : "bios");
    else if (os_is_wanted(options))
        words_add(files, "%s", options->kernel ? options->kernel : options->bios);

    if (!options->kernel && (options->initrd || options->append))
        refuse("--%s is for a kernel; add --kernel FILE", options->initrd ? "initrd" : "append");
    if (options->append && strlen(options->append) > COMMAND_LINE_MAX)
        refuse("--append has %zu characters, and Linux takes %d; shorten it",
               strlen(options->append), COMMAND_LINE_MAX);
    if (os_is_wanted(options) && (flags->count || arguments->count))
        refuse("%s means nothing to a kernel; put its command line in --append",
               flags->count ? flags->items[0] : arguments->items[0]);
    if (os_is_wanted(options) && !options->machine->name) options->machine->name = "full";
}

static error_t parse_option(int key, char *value, struct argp_state *state) {
    os_options_t *options = state->input;
    switch (key) {
    case BIOS: options->bios = value; break;
    case KERNEL: options->kernel = value; break;
    case INITRD: options->initrd = value; break;
    case APPEND: options->append = value; break;
    case ARGP_KEY_END: resolve(options); break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

const struct argp os_argp = {.options = option_table, .parser = parse_option};

void add_os_options(words_t *command, const os_options_t *options) {
    if (options->bios) words_add(command, "--bios=%s", options->bios);
    if (options->kernel) words_add(command, "--kernel=%s", options->kernel);
    if (options->initrd) words_add(command, "--initrd=%s", options->initrd);
    if (options->append) words_add(command, "--append=%s", options->append);
}
