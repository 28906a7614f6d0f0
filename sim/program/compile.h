// The RISC-V compiler, with a configuration's flags and runtime.
#ifndef SIM_COMPILE_H
#define SIM_COMPILE_H

#include "sim/support/words.h"
#include "tandem/config.h"

#include <argp.h>

// -O2, -Dx and their like. The input is a words_t that collects them.
extern const struct argp compiler_argp;
#define COMPILER_OPTIONS_HEADER "Compiling source, with -O0 -g unless told otherwise:"

// Whether the name ends as C or assembly source does, in any letter case.
bool is_source(const char *path);
bool is_assembly_source(const char *path);

// Runs GCC on its usual `arguments`, with its messages in the file `log` unless that is null. True
// if it succeeds.
bool compile(const tandem_config_t *config, const words_t *arguments, const char *log);

#endif
