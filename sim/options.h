// Option parsing that the subcommands share. Each group of options is an argp child.
#ifndef SIM_OPTIONS_H
#define SIM_OPTIONS_H

#include "sim/cli/parse.h"
#include "sim/support/words.h"
#include "tandem/config.h"

#include <argp.h>

#define CONFIG_NAMES "fast|tiny|full"

// A count such as 5000, 0x1000, 20k, 3M or 1e9, which `option` was given.
uint64_t parse_count(const char *option, const char *text, uint64_t least, uint64_t most);

// FIRST:LAST, of which either may be left out. `end` is one more than LAST, or else UINT64_MAX.
void parse_cycles(const char *option, const char *text, uint64_t *first, uint64_t *end);

// The place of `text` among `names`, in any letter case.
size_t parse_choice(const char *option, const char *text, const char *const *names, size_t count);

// --config, --board, --set and --ram, in any order. The input is a config_options_t, at first {0}.
typedef struct {
    const char *name, *board;
    words_t settings;       // KEY=VALUE
    tandem_config_t config; // the result
    bool allows_component;  // the command neither runs nor builds for Tandem's own SoC
} config_options_t;

extern const struct argp config_argp;

// Fills in `config` from the rest, or refuses.
void resolve_config(config_options_t *options);

// The key of one of the settings, once they are resolved.
const char *setting_key(const config_options_t *options, size_t index);

// Adds the options that choose this configuration again.
void add_config_options(words_t *command, const config_options_t *options);

#endif
