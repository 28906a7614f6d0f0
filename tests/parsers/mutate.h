// Seeded damage to files, for the tests of the parsers.
#ifndef TESTS_MUTATE_H
#define TESTS_MUTATE_H

#include "sim/support/files.h"

#include <stdint.h>

// Changes one field of an ELF file, in place.
void mutate_binary(uint8_t *file, size_t size, unsigned short seed[3]);

// Changes one word, line or byte. The text may move.
void mutate_text(contents_t *text, unsigned short seed[3]);

// A number, a list or a name of the kind that a parser gets wrong. None is a path outside the
// folder.
const char *awkward_word(unsigned short seed[3]);

#endif
