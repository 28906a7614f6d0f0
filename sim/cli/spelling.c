#include "sim/cli/spelling.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

// A slip is a letter that is wrong, missing, added, or swapped with the next.
static bool is_within(size_t slips, const char *typed, const char *name) {
    while (*name && tolower((unsigned char)*typed) == *name)
        typed++, name++;
    if (!*typed && !*name) return true;
    if (!slips--) return false;
    if (*typed && is_within(slips, typed + 1, name)) return true;
    if (*name && is_within(slips, typed, name + 1)) return true;
    if (!*typed || !*name) return false;
    return is_within(slips, typed + 1, name + 1) ||
           (typed[0] == name[1] && typed[1] == name[0] && is_within(slips, typed + 2, name + 2));
}

void consider(guess_t *guess, const char *name) {
    const size_t too_many = guess->nearest ? guess->slips : strlen(name) <= 5 ? 2 : 3;
    for (size_t slips = 0; slips < too_many; slips++) {
        if (!is_within(slips, guess->typed, name)) continue;
        *guess = (guess_t){guess->typed, name, slips};
        return;
    }
}
