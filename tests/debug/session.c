// What session.gdb debugs.
#include <tandem/platform.h>

__asm__(".option norvc; .globl _start; _start: lla sp, __stack; j work");

volatile long total;
int count = 3;

static long square(long n) {
    return n * n;
}

static void finish(void) {
    for (const char *text = "done\n"; *text; text++)
        TANDEM_REGISTER(uint8_t, TANDEM_UART) = *text;
}

static void sleep_for_ever(void) {
    for (;;)
        __asm__ volatile("wfi");
}

void work(void) {
    total = square(count);
    if (total) finish();
    sleep_for_ever();
}
