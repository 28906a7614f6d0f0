// A program that needs most of what a loader can do, under any compiler and code model.
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern int absent_variable __attribute__((weak));
extern void absent_function(void) __attribute__((weak));

__attribute__((common)) long common_block[3];
__attribute__((weak)) int replaceable = 3;
_Alignas(256) char aligned[2] = "a";
_Thread_local int thread_initialised = 5;
_Thread_local long thread_zeroed;
static _Thread_local volatile short thread_private = 6;

const char *words[] = {"zero", &"one"[1]};
int (*volatile compare)(const char *, const char *) = strcmp;
FILE *const *volatile stream = &stdout;

__attribute__((constructor)) static void construct_second(void) {
    puts("second");
}
__attribute__((constructor(101))) static void construct_first(void) {
    puts("first");
}
__attribute__((destructor(101))) static void destruct_last(void) {
    puts("last");
}
__attribute__((destructor)) static void destruct(void) {
    puts("destructor");
}
static void at_exit(void) {
    puts("atexit");
}

__attribute__((aligned(64), noinline)) int through_table(int key, int value) {
    switch (key) {
    case 0: return value + 3;
    case 1: return value * 5;
    case 2: return value - 7;
    case 3: return value << 2;
    case 4: return value ^ 9;
    case 5: return value / 2;
    default: return 0;
    }
}

int main(int argc, char **argv) {
    atexit(at_exit);
    if (absent_function) absent_function();
    assert(!&absent_variable && replaceable == 3);
    assert(!common_block[2]);
    common_block[2] = argc;
    volatile uintptr_t addresses[] = {(uintptr_t)aligned, (uintptr_t)through_table};
    assert(addresses[0] % 256 == 0 && addresses[1] % 64 == 0);
    assert(thread_initialised == 5 && !thread_zeroed && thread_private == 6);
    thread_zeroed = thread_initialised = thread_private = 1;
    assert(compare == strcmp && !compare(words[1], "ne") && *stream == stdout);

    errno = 0;
    strtol("99999999999999999999", NULL, 10);
    assert(errno == ERANGE);
    assert(isdigit(words[0][0] - 'z' + '7'));

    int sum = 0;
    for (int key = 0; key < 6; key++)
        sum += through_table(key, 20);
    volatile __int128 big = (__int128)1 << 100;
    fprintf(stdout, "%d %.2f %d\n", sum, sum / 8.0, (int)(big / (big >> 3)));
    while (getopt(argc, argv, "n:") == 'n')
        printf("option %s\n", optarg);
    return optind;
}
