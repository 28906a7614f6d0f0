// Prints what the loader does with each relocation.
#ifndef SIM_EXPLAIN_H
#define SIM_EXPLAIN_H

#include "firmware/loader/link.h"

#include <stdio.h>

// Returns how many the loader would refuse.
size_t explain_relocations(const struct link *link, FILE *out);

#endif
