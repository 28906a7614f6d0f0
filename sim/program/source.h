// The text of a program's source files. Each is read once.
#ifndef SIM_SOURCE_H
#define SIM_SOURCE_H

#include "sim/support/words.h"

// Without line ends or a byte-order mark, and cut short if long. Null if the file cannot be read.
const words_t *source_lines(const char *path);

#endif
