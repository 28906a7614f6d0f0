// An operating system as a program: firmware, kernel, initial RAM disk and device tree.
#ifndef SIM_OS_H
#define SIM_OS_H

#include "sim/config/options.h"
#include "sim/program/program.h"

typedef struct {
    const char *bios, *kernel, *initrd, *append; // null if not given

    // The command's other options, which the parent's ARGP_KEY_INIT points to.
    config_options_t *machine;
    words_t *files;
    const words_t *flags, *arguments;
} os_options_t;

// A lone file that is a Linux Image is the kernel. For a system, `files` comes to name its main
// part, and the configuration is `full` unless one is named; so list this after config_argp, as
// argp ends its children in reverse.
extern const struct argp os_argp;

#define OS_OPTIONS_HEADER "An operating system, in place of a program:"

static inline bool os_is_wanted(const os_options_t *options) {
    return options->bios || options->kernel;
}

// Adds the options that choose this system again.
void add_os_options(words_t *command, const os_options_t *options);

// The program has the kernel's symbols, if that is an ELF file.
program_t *os_build(const os_options_t *options, const tandem_config_t *config, bool has_disk);

// payload.c: firmware or a kernel, as ELF or flat, gzip'd or not. It lies at `base` unless it is
// linked for an address in RAM. `end` is set past all that it will use.
program_t *payload_open(const char *path, uint64_t base, uint64_t *end);
bool is_linux_image(const char *path);

#endif
