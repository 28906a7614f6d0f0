// Who wrote a piece of code, as far as the ELF file tells.
#ifndef SIM_ABI_AUTHORSHIP_H
#define SIM_ABI_AUTHORSHIP_H

#include "sim/program/program.h"

// Whether it is known to be assembly, and not a compiler's output.
bool is_assembly(program_t *program, uint64_t addr);

// Whether it is part of the C library, libgcc, Tandem's runtime or the boot ROM.
bool is_library(program_t *program, uint64_t addr);

// Whether the loader put it between a call and its target.
bool is_veneer(program_t *program, uint64_t addr);

#endif
