#include "sim/cli/values.h"

#include "sim/support/message.h"

#include <ctype.h>
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// How many zeros a suffix such as "k" or "e9" stands for; negative if it is no suffix.
static int zeros_of(const char *suffix) {
    static const char prefixes[] = "kmg";
    if (!*suffix) return 0;
    const char *prefix = strchr(prefixes, tolower((unsigned char)*suffix));
    if (prefix && !suffix[1]) return 3 * (int)(prefix - prefixes + 1);
    size_t digits = strspn(suffix + 1, "0123456789");
    bool exponent = tolower((unsigned char)*suffix) == 'e' && digits && digits <= 2;
    return exponent && !suffix[1 + digits] ? (int)strtol(suffix + 1, NULL, 10) : -1;
}

uint64_t parse_count(const char *option, const char *text, uint64_t least, uint64_t most) {
    char *suffix;
    errno = 0;
    uint64_t count = strtoull(text, &suffix, strncasecmp(text, "0x", 2) ? 10 : 16);
    int zeros = zeros_of(suffix);
    bool valid = isdigit((unsigned char)*text) && !errno && zeros >= 0;
    while (valid && zeros--)
        valid = !__builtin_mul_overflow(count, 10, &count);
    if (!valid)
        refuse("%s cannot be '%s'; use a whole number such as 500, 20k or 1e9", option, text);
    if (count < least || count > most)
        refuse("%s cannot be %s; use %s or %s", option, text,
               with_commas(count < least ? least : most).text, count < least ? "more" : "less");
    return count;
}

void parse_cycles(const char *option, const char *text, uint64_t *first, uint64_t *end) {
    const char *colon = strchr(text, ':');
    if (!colon) refuse("%s cannot be '%s'; write FIRST:LAST, such as 1000:1200", option, text);
    const phrase_t before = phrase("%.*s", (int)(colon - text), text);
    const phrase_t last = phrase("the last of %s", option);
    *first = colon > text ? parse_count(option, before.text, 0, INT64_MAX) : 0;
    *end = colon[1] ? parse_count(last.text, colon + 1, *first, INT64_MAX) + 1 : UINT64_MAX;
}

size_t parse_choice(const char *option, const char *text, const char *const *names, size_t count) {
    phrase_t list = {""};
    for (size_t i = 0; i < count; i++) {
        if (!strcasecmp(text, names[i])) return i;
        list = phrase("%s%s %s", list.text, i ? "," : "", names[i]);
    }
    refuse("%s cannot be '%s'; use one of:%s", option, text, list.text);
}
