// Ordinary C, which should just work.
#define _GNU_SOURCE
#include <assert.h>
#include <errno.h>
#include <malloc.h>
#include <math.h>
#include <picotls.h>
#include <setjmp.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static char order[8];

static void note(char step) {
    order[strlen(order)] = step;
}

__attribute__((constructor)) static void construct_last(void) {
    note('b');
}
__attribute__((constructor(200))) static void construct_first(void) {
    note('a');
}
static void at_exit(void) {
    note('c');
}

// main fails, so that the test passes only if this runs.
__attribute__((destructor)) static void destruct(void) {
    _exit(strcmp(order, "abc") != 0);
}

static void test_floats(void) {
    char text[64];
    volatile double two = 2;
    snprintf(text, sizeof text, "%.10f %e %lld", sqrt(two), -two / 3e10, -(1LL << 62));
    assert(!strcmp(text, "1.4142135624 -6.666667e-11 -4611686018427387904"));
    double number = 0;
    assert(sscanf("2.5e3", "%lf", &number) == 1 && number == 2500);
    gcvt(0.5, 3, text);
    assert(!strcmp(text, "0.5"));
}

static void test_heap(void) {
    extern char __heap_end[];
    errno = 0;
    void *volatile too_much = malloc((size_t)1 << 31);
    assert(!too_much && errno == ENOMEM);
    char *volatile block = memalign(256, 1000);
    assert(block && (uintptr_t)block % 256 == 0);
    free(block);

    // The heap ends with the RAM, and all of it is clear of the stack.
    char *top = sbrk(0);
    ptrdiff_t rest = __heap_end - top;
    assert(sbrk(rest + 1) == (void *)-1 && sbrk(rest) == top && sbrk(-rest) == __heap_end);
    assert((uintptr_t)&top < (uintptr_t)top);
}

static jmp_buf escape;

__attribute__((noinline)) static void jump_out(int depth) {
    if (!depth) longjmp(escape, 7);
    if (depth > 0) jump_out(depth - 1);
}

static void test_setjmp(void) {
    int value = setjmp(escape);
    if (!value) jump_out(5);
    assert(value == 7);
}

static _Thread_local volatile long initialised = 42;
static _Thread_local volatile _Alignas(64) char zeroed;

__attribute__((noinline)) static void use_fresh_thread_locals(void) {
    volatile char *volatile address = &zeroed;
    assert(initialised == 42 && !zeroed && (uintptr_t)address % 64 == 0);
    initialised = zeroed = 1;
}

static void test_thread_locals(void) {
    use_fresh_thread_locals();
    void *volatile first = __builtin_thread_pointer();
    static _Alignas(64) char second[256];
    memset(second, 0xff, sizeof second);
    _init_tls(second);
    _set_tls(second);
    use_fresh_thread_locals();
    _set_tls(first);
}

static void test_clocks(void) {
    struct timespec before, after;
    clock_t start = clock();
    assert(!clock_gettime(CLOCK_MONOTONIC, &before));
    usleep(100);
    assert(!nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL));
    assert(!clock_gettime(CLOCK_MONOTONIC, &after));
    assert((after.tv_sec - before.tv_sec) * 1000000000 + after.tv_nsec - before.tv_nsec >= 200000);
    assert(clock() - start >= 200 * CLOCKS_PER_SEC / 1000000);
    assert(time(NULL) >= after.tv_sec);
    assert(timespec_get(&before, TIME_UTC) == TIME_UTC && before.tv_nsec);
}

#define TEST_ATOMIC(type)                                                                          \
    do {                                                                                           \
        static _Atomic(type) shared;                                                               \
        type expected = 1;                                                                         \
        atomic_store(&shared, 12);                                                                 \
        assert(atomic_fetch_add(&shared, 3) == 12 && atomic_fetch_sub(&shared, 1) == 15);          \
        assert(atomic_fetch_and(&shared, 7) == 14 && atomic_fetch_or(&shared, 3) == 6);            \
        assert(atomic_fetch_xor(&shared, 5) == 7 && atomic_exchange(&shared, -9) == 2);            \
        assert(!atomic_compare_exchange_strong(&shared, &expected, 4) && expected == -9);          \
        assert(atomic_compare_exchange_strong(&shared, &expected, 4) && shared == 4);              \
    } while (0)

static void test_atomics(void) {
    TEST_ATOMIC(int8_t);
    TEST_ATOMIC(int16_t);
    TEST_ATOMIC(int32_t);
    TEST_ATOMIC(int64_t);
}

int main(void) {
    atexit(at_exit);
    test_floats();
    test_heap();
    test_setjmp();
    test_thread_locals();
    test_clocks();
    test_atomics();
    assert(!fopen("data.txt", "r") && errno == ENOENT);
    assert(rename("data.txt", "old.txt") && errno == ENOENT);
    return EXIT_FAILURE;
}
