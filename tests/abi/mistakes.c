// Breaches that C can make, chosen by the first argument.
#include <string.h>
#include <tandem/timer.h>
#include <tandem/trap.h>

#define SEPARATE __attribute__((noinline))

static volatile long *escaped;
static volatile size_t too_many = 32;
static volatile int ticks;

static SEPARATE void overrun(void) {
    char buffer[8];
    memset(buffer, 'x', too_many);
}

static SEPARATE void let_escape(void) {
    volatile long local = 1;
    escaped = &local; // NOLINT(clang-analyzer-core.StackAddressEscape): the mistake
} // NOLINT(clang-analyzer-core.StackAddressEscape)

SEPARATE void write_t1(void) {
    __asm__ volatile("li t1, 9" : : : "t1");
}

static SEPARATE long call_in_inline_assembly(void) {
    long sum;
    __asm__ volatile("li t1, 1\ncall write_t1\naddi %0, t1, 1" : "=r"(sum) : : "ra", "t1");
    return sum;
}

static SEPARATE int huge_array(void) {
    volatile char array[too_many << 16];
    return array[0] = 1;
}

static void spoil_a_register(struct tandem_frame *frame) {
    frame->x[TANDEM_A7]++;
    ticks++;
    tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, NULL);
}

int main(int argc, char **argv) {
    const char *mistake = argv[argc - 1];
    if (!strcmp(mistake, "overrun")) overrun();
    if (!strcmp(mistake, "huge")) return huge_array();
    if (!strcmp(mistake, "inline")) return (int)call_in_inline_assembly();
    if (!strcmp(mistake, "dangling")) {
        let_escape();
        return (int)*escaped;
    }
    tandem_timer_set(0);
    tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, spoil_a_register);
    tandem_interrupts_on();
    while (!ticks) {
    }
    return 0;
}
