// The options that choose the machine, as an argp child that the subcommands share.
#ifndef SIM_CONFIG_OPTIONS_H
#define SIM_CONFIG_OPTIONS_H

#include "sim/cli/parse.h"
#include "sim/support/words.h"
#include "tandem/config.h"

#include <argp.h>

#define CONFIG_NAMES "fast|tiny|full"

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
