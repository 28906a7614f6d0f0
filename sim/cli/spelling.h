// Which name a mistyped one was meant to be.
#ifndef SIM_CLI_SPELLING_H
#define SIM_CLI_SPELLING_H

#include <stddef.h>

// Starts as {.typed = ...}.
typedef struct {
    const char *typed;
    const char *nearest; // null until a name comes close
    size_t slips;
} guess_t;

void consider(guess_t *guess, const char *name);

#endif
