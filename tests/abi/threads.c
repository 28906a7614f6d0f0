// Threads that take turns, in the way that the first argument names.
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <tandem/timer.h>
#include <tandem/trap.h>

#ifndef THREADS
#define THREADS 4
#endif

#define SEPARATE __attribute__((noinline))

enum { STACK_BYTES = 2048, ROUNDS = 5, CONTEXT_WORDS = 14 };

void switch_context(long *save, const long *load);
__attribute__((returns_twice)) void save_context(long *, const long *) __asm__("switch_context");
void throw_to(const long *load);

static long contexts[THREADS][CONTEXT_WORDS];
static jmp_buf buffers[THREADS];
static struct tandem_frame frames[THREADS];
static volatile int running, started, turns[THREADS];
static void (*yield)(void);

static int next_thread(void) {
    return running = (running + 1) % THREADS;
}

static void yield_by_switch(void) {
    int self = running;
    switch_context(contexts[self], contexts[next_thread()]);
}

static void yield_by_longjmp(void) {
    int self = running;
    if (setjmp(buffers[self])) return;
    if (next_thread() <= started) longjmp(buffers[running], 1);
    switch_context(contexts[self], contexts[++started]);
}

static void wait_for_preemption(void) {
    for (int turn = turns[running]; turns[running] == turn;) {
    }
}

static void preempt(struct tandem_frame *frame) {
    frames[running] = *frame;
    turns[next_thread()]++;
    if (running > started) {
        frame->pc = contexts[++started][0];
        frame->x[TANDEM_SP] = contexts[running][1];
    } else {
        *frame = frames[running];
    }
    tandem_timer_set(tandem_timer_now() + 150);
}

static SEPARATE long work(int depth, const volatile long *shared) {
    volatile long own = running;
    __asm__ volatile("mv s11, %0" : : "r"(own) : "s11");
    yield();
    if (own != running) abort();
    return (depth ? work(depth - 1, shared) : *shared) + own;
}

static const volatile long *shared_variable;

void thread(void) {
    for (;;)
        work(running % 3, shared_variable);
}

static SEPARATE void throw_from_deep(int depth) {
    if (depth)
        throw_from_deep(depth - 1);
    else
        throw_to(contexts[0]);
    started--;
}

static SEPARATE int catch (void) {
    save_context(contexts[0], contexts[0]);
    if (!started++) throw_from_deep(3);
    return started;
}

// The second time, the threads start afresh on stacks that their forerunners never left.
static SEPARATE void run(char (*stacks)[STACK_BYTES]) {
    volatile long variable = 1; // below every stack that is carved from main's
    shared_variable = &variable;
    for (int life = 0; life < 2; life++) {
        started = 0;
        for (int i = 1; i < THREADS; i++) {
            contexts[i][0] = (long)thread;
            contexts[i][1] = (long)stacks[i + 1];
        }
        tandem_interrupts_on();
        for (int round = 0; round < ROUNDS; round++)
            work(1, shared_variable);
        tandem_interrupts_off();
    }
    shared_variable = NULL;
}

int main(int argc, char **argv) {
    const char *way = argv[argc - 1];
    if (!strcmp(way, "throw")) return catch () != 2;
    yield = !strcmp(way, "longjmp")   ? yield_by_longjmp
            : !strcmp(way, "preempt") ? wait_for_preemption
                                      : yield_by_switch;
    tandem_timer_set(0);
    if (yield == wait_for_preemption) tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, preempt);

    static _Alignas(16) char stacks[THREADS][STACK_BYTES];
    run(stacks);
    if (THREADS < 10) {
        _Alignas(16) char carved[10][STACK_BYTES];
        run(carved);
    }
    return 0;
}
