// The command that builds a file again, for a message that gives it as the cure.
#ifndef SIM_PROGRAM_REBUILD_H
#define SIM_PROGRAM_REBUILD_H

#include "sim/program/program.h"

// "`tandem cc OPTIONS a.c b.s -o PROGRAM`", with the sources that the file names and that can be
// found. If those are not all, it is only "`tandem cc OPTIONS`".
phrase_t command_to_rebuild(const program_t *program, const char *options);

#endif
