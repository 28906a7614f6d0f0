// Assembly as students write it for RARS and Ripes, made fit for the GNU tools. The result is the
// file itself or a copy, which keeps its name and line numbers in messages and debug information.
// A copy adds to `flags` what the compiler needs to find the original's neighbours.
#ifndef SIM_ASSEMBLY_H
#define SIM_ASSEMBLY_H

#include "sim/support/words.h"

// Drops a byte-order mark, and exports a `main` or `_start` that is not.
const char *mend_assembly(words_t *flags, const char *path);

// Also makes the program exit after its last instruction and, if asked, start at its first.
const char *complete_assembly(words_t *flags, const char *path, bool start_at_top);

#endif
