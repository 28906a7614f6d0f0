// Programs that the firmware's loader has to place: unlinked objects, PIEs, and code that can only
// run in the low RAM.
#ifndef SIM_LOADABLE_H
#define SIM_LOADABLE_H

#include "sim/program/program.h"

// Whether it is an unlinked object or a bare-metal PIE.
bool is_loadable(const program_t *program);

// Whether an unlinked object would fail to link: it uses absolute addresses, or keeps its entry
// local.
bool needs_loader(const tandem_config_t *config, const char *path, const char *name);

// Refuses an object of another ABI, and prints the command that compiles it again.
void refuse_other_abi(const tandem_config_t *config, const char *abi, const char *path);

// A linked program that loads the object on the core and runs it. Whatever the loader would refuse
// there is refused here.
program_t *program_around_object(const tandem_config_t *config, const char *path, const char *name);

#endif
