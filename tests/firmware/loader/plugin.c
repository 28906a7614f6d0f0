#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

extern int shared_count;
extern const char greeting[];
void note_event(void);
void missing(void);

static int steps;
static _Thread_local volatile int thread_steps;
char ballast[4000];

__attribute__((constructor, destructor)) static void come_and_go(void) {
    note_event();
}

int step(void) {
#ifdef BROKEN
    missing();
#endif
    errno = 0;
    strtol("99999999999999999999", NULL, 10);
    assert(errno == ERANGE && islower(greeting[4]) && thread_steps == steps);
    fprintf(stdout, "%s %g\n", greeting, shared_count++ / 4.0);
    thread_steps++;
    return ++steps;
}
