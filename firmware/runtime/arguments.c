#include <stdint.h>
#include <string.h>
#include <tandem/arguments.h>

enum { ARGUMENT_BYTES = 1024 };

// The host writes this into the image before the run, so it must not be among the zeroed variables.
struct {
    uint32_t count;
    char strings[ARGUMENT_BYTES - sizeof(uint32_t)];
} __tandem_arguments __attribute__((section(".data.__tandem_arguments")));

int tandem_argument_count(void) {
    return __tandem_arguments.count ? (int)__tandem_arguments.count : 1;
}

void tandem_arguments(char **argv) {
    char *next = __tandem_arguments.strings;
    for (int left = tandem_argument_count(); left > 0; left--) {
        *argv++ = next;
        next += strlen(next) + 1;
    }
    *argv = NULL;
}
