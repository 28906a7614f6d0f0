// The values of options. Each call refuses one that is wrong.
#ifndef SIM_CLI_VALUES_H
#define SIM_CLI_VALUES_H

#include <stddef.h>
#include <stdint.h>

// A count such as 5000, 0x1000, 20k, 3M or 1e9, which `option` was given.
uint64_t parse_count(const char *option, const char *text, uint64_t least, uint64_t most);

// FIRST:LAST, of which either may be left out. `end` is one more than LAST, or else UINT64_MAX.
void parse_cycles(const char *option, const char *text, uint64_t *first, uint64_t *end);

// The place of `text` among `names`, in any letter case.
size_t parse_choice(const char *option, const char *text, const char *const *names, size_t count);

#endif
