// What `make run` runs: some integer work, some floating point and some interrupts.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <tandem/timer.h>
#include <tandem/trap.h>

enum { SIEVE_LIMIT = 5000, TICKS = 5, TICK_PERIOD = 20 * TANDEM_TICKS_PER_MICROSECOND };

static volatile int ticks;

static int count_primes(int limit) {
    char *composite = calloc(limit, 1);
    if (!composite) abort();
    int count = 0;
    for (int n = 2; n < limit; n++) {
        if (composite[n]) continue;
        count++;
        for (int multiple = n * n; multiple < limit; multiple += n)
            composite[multiple] = 1;
    }
    free(composite);
    return count;
}

static void draw_mandelbrot(void) {
    enum { FRACTION_BITS = 12, ONE = 1 << FRACTION_BITS };
    static const char shades[] = "   ..,,--++**%%#";
    for (int row = -6; row <= 6; row++) {
        for (int column = -34; column <= 12; column++) {
            long x = 0, y = 0;
            size_t step = 0;
            for (; step < sizeof shades - 2 && x * x + y * y < 4L * ONE * ONE; step++) {
                long next_x = ((x * x - y * y) >> FRACTION_BITS) + column * ONE / 16;
                y = ((2 * x * y) >> FRACTION_BITS) + row * ONE / 6;
                x = next_x;
            }
            putchar(shades[step]);
        }
        putchar('\n');
    }
}

static void on_tick(struct tandem_frame *frame) {
    (void)frame;
    tandem_timer_set(++ticks < TICKS ? tandem_timer_now() + TICK_PERIOD : TANDEM_NEVER);
}

int main(void) {
    puts("Hello from Tandem.");
    draw_mandelbrot();

    tandem_timer_set(tandem_timer_now() + TICK_PERIOD);
    tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, on_tick);
    tandem_interrupts_on();
    int primes = count_primes(SIEVE_LIMIT);
    printf("There are %d primes below %d; n / ln n estimates %.1f.\n", primes, SIEVE_LIMIT,
           SIEVE_LIMIT / log(SIEVE_LIMIT));
    while (ticks < TICKS) {
    }
    printf("The timer interrupted %d times.\n", ticks);
    return 0;
}
