// `tandem --complete WORD...`, which the scripts in sim/cli/shells call.
#ifndef SIM_CLI_COMPLETE_H
#define SIM_CLI_COMPLETE_H

#include <stdio.h>

// Prints what the last word could become, a line each, with any meaning after a tab. The line
// <file> or <folder> leaves it to the shell.
void print_completions(int count, char **words, FILE *out);

#endif
