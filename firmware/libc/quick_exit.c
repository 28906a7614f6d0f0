#include "firmware/runtime/runtime.h"
#include <stdlib.h>

enum { MOST_HANDLERS = 32 }; // as C asks

static void (*handlers[MOST_HANDLERS])(void);
static int handler_count;

REPLACEABLE int at_quick_exit(void (*handler)(void)) {
    if (handler_count == MOST_HANDLERS) return -1;
    handlers[handler_count++] = handler;
    return 0;
}

REPLACEABLE void quick_exit(int status) {
    while (handler_count)
        handlers[--handler_count]();
    _Exit(status);
}
