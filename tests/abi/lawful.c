// What compilers and libraries lawfully do, and a careless checker would blame. A timer interrupts
// all of it, at ever different instructions.
#include <picolibc.h>
#include <picotls.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tandem/timer.h>
#include <tandem/trap.h>

#define SEPARATE __attribute__((noinline))
#define EXPECT(condition) ((condition) ? (void)0 : exit(__LINE__))

static volatile int yes = 1, no = 0, ticks;
static volatile long sink;
static jmp_buf way_out;

static void on_tick(struct tandem_frame *frame) {
    (void)frame;
    tandem_timer_set(tandem_timer_now() + 100 + ticks++ % 97);
}

static SEPARATE long sum(int count, ...) {
    va_list list;
    va_start(list, count);
    long total = 0;
    while (count--)
        total += va_arg(list, int);
    va_end(list);
    return total;
}

static SEPARATE int twice(int x) {
    return 2 * x;
}

// GCC keeps these in temporaries across the calls, because it knows what `twice` writes.
static SEPARATE int across_calls(int a, int b, int c, int d) {
    return twice(a) + b * twice(c) + d * b;
}

static int (*volatile next_step)(int);

static SEPARATE int count_down(int n) {
    return n ? next_step(n - 1) : 7;
}

// Optimisers compute with `x`, and even branch on it, before they know that it has a value.
static SEPARATE long maybe_unset(const int *list, int count) {
    long x, total = 0;
    sink = sum(7, 1, 2, 3, 4, 5, 6, 7);
    int is_set = no;
    if (is_set) x = sink;
    for (int i = 0; i < count; i++)
        if (is_set && x > 3) total += list[i] * (x * 5 + 1);
    return total;
}

static SEPARATE void dive(int depth) {
    volatile char room[depth + 1];
    room[0] = 1;
    if (!depth && yes) longjmp(way_out, 1);
    if (depth) dive(depth - 1);
    sink = room[0] + 1;
}

static SEPARATE int jumps(void) {
    volatile int landed = 0;
    if (setjmp(way_out)) landed++;
    if (landed == 0) dive(5);
    if (landed == 1) longjmp(way_out, 1);
    return landed;
}

static SEPARATE int jumps_after_alloca(void) {
    if (setjmp(way_out)) return twice(2);
    sink = (long)__builtin_alloca(100 + yes);
    dive(2);
    return 0;
}

static void jump_out_of_handler(struct tandem_frame *frame) {
    (void)frame;
    longjmp(way_out, 1);
}

static SEPARATE int survives_a_fault(void) {
    tandem_on_exception(TANDEM_BREAKPOINT, jump_out_of_handler);
    if (!setjmp(way_out)) __asm__ volatile("ebreak");
    tandem_interrupts_on();
    return 1;
}

#ifndef __clang__
static void *builtin_way_out[5];

static SEPARATE void builtin_dive(int depth) {
    if (!depth && yes) __builtin_longjmp(builtin_way_out, 1);
    if (depth) builtin_dive(depth - 1);
    sink++;
}

static SEPARATE int builtin_jump(int depth) {
    if (__builtin_setjmp(builtin_way_out)) return 1;
    builtin_dive(depth);
    return 0;
}
#endif

// A jump table in a function that moves sp by more than a constant.
static SEPARATE int arrays_and_switch(int rounds) {
    int total = 0;
    for (int i = 0; i < rounds; i++) {
        volatile int array[i + 1];
        array[i] = i;
        switch (array[i] % 7) {
        case 0: total += twice(1); break;
        case 1: total += count_down(1); break;
        case 2: total += arrays_and_switch(i / 2); // fall through
        case 3: total ^= 5; break;
        case 4: total *= 3; break;
        case 5: total -= twice(i); break;
        default: total++;
        }
    }
    return total;
}

static SEPARATE int large_frame(void) {
    _Alignas(64) volatile char room[5000];
    room[4999] = 3;
    return twice(room[4999]);
}

static SEPARATE long misaligned(void) {
    static _Alignas(8) char bytes[16];
    volatile long *volatile word = (long *)(bytes + 3);
    *word = 0x123456789;
    return *word + twice(0);
}

static int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static SEPARATE void change_thread_pointer(void *block) {
    _set_tls(block);
    sink++;
}

static void use_the_libraries(void) {
    char text[32];
    int list[] = {3, 1, 2};
    qsort(list, 3, sizeof *list, compare);
    snprintf(text, sizeof text, "%d %.2f", list[0], yes / 4.0);
    EXPECT(!strcmp(text, "1 0.25"));
    EXPECT(((__int128)yes << 100) / (yes + 1) >> 99 == 1);
    EXPECT((int)(yes * 2.5L * 2) == 5);
    EXPECT(-7L * yes / (yes + 1) == -3 && -7L * yes % (yes + 1) == -1);
    EXPECT(maybe_unset(list, 2 + yes) == 0);

    static long other_block[16];
    void *own_block;
    __asm__ volatile("mv %0, tp" : "=r"(own_block));
    change_thread_pointer(other_block);
    change_thread_pointer(own_block);
}

int main(void) {
    tandem_timer_set(0);
    tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, on_tick);
    tandem_interrupts_on();
    next_step = count_down;
    for (int round = 0; round < 40; round++) {
        EXPECT(sum(1, 4) + sum(9, 1, 1, 1, 1, 1, 1, 1, 1, 1) == 13);
        EXPECT(across_calls(yes, yes + 1, yes + 2, yes + 3) == 22);
        EXPECT(count_down(10) == 7);
        EXPECT(jumps() == 2 && jumps_after_alloca() == 4 && survives_a_fault());
#ifndef __clang__
        EXPECT(builtin_jump(no) && builtin_jump(3));
#endif
        sink = arrays_and_switch(15);
        EXPECT(large_frame() == 6);
        EXPECT(misaligned() == 0x123456789);
        use_the_libraries();
    }
    return ticks < 40;
}
