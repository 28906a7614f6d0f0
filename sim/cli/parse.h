#ifndef SIM_CLI_PARSE_H
#define SIM_CLI_PARSE_H

#include "sim/cli/values.h"
#include "sim/commands.h"

// The keys of options that have no short form start here. Each group numbers its own.
enum { FIRST_LONG_OPTION = 256 };

// Parses a subcommand's arguments, and exits after --help or a bad option.
void parse_options(const command_t *command, int argc, char **argv, void *input);

#endif
