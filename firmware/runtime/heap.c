// The heap has all RAM above the program. The stack is below the program, so they never meet.
#include "runtime.h"
#include <errno.h>
#include <unistd.h>

extern char __heap_start[], __heap_end[];

REPLACEABLE void *sbrk(ptrdiff_t increment) {
    static char *top = __heap_start;
    // A board may have less RAM than the program was linked for.
    if (increment < __heap_start - top || increment > __heap_end - top ||
        !__tandem_is_readable((uintptr_t)(top + increment) - 1)) {
        errno = ENOMEM;
        return (void *)-1;
    }
    top += increment;
    return top - increment;
}
