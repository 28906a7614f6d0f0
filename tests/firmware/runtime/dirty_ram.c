// A board's RAM and registers hold anything at the start. This fills them with junk and starts
// again.
#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

extern char __bss_start[], __heap_start[];

static volatile int is_first_start = 1;
static volatile char zeroed[100];
static _Thread_local volatile int initialised = 5;

int main(void) {
    if (is_first_start) {
        is_first_start = 0;
        memset(__bss_start, 0xa5, (size_t)(__heap_start - __bss_start) + 1024);
        __asm__ volatile(".irp n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17\nli x\\n, -1\n.endr\n"
                         "csrw mtvec, zero\ntail __tandem_reset");
    }
    for (size_t i = 0; i < sizeof zeroed; i++)
        assert(!zeroed[i]);
    assert(initialised == 5 && !errno);
    volatile char *block = calloc(100, 1);
    assert(block && !block[99]);
    free((char *)block);
    return 0;
}
