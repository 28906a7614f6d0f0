// What the command says about itself.
#ifndef SIM_CLI_HELP_H
#define SIM_CLI_HELP_H

#include "sim/commands.h"

#include <stdbool.h>
#include <stdio.h>

bool is_help(const char *word);

void print_version(FILE *out);
void print_help(FILE *out);
void print_command_help(const command_t *command, FILE *out);

// tandem(1), in roff.
void print_manual(FILE *out);

#endif
