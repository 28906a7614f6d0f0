// Waits, in the way that its argument names, until a debugger sets `released`.
#include <stdio.h>
#include <string.h>
#include <tandem/csr.h>
#include <tandem/timer.h>

volatile int released;

int main(int count, char **words) {
    enum { TIMER_ENABLE = 0x80 };
    tandem_timer_set(UINT64_C(1) << 50);
    tandem_csr_write(mie, TIMER_ENABLE);
    puts("waiting");
    if (!strcmp(words[count - 1], "input")) return getchar();
    if (!strcmp(words[count - 1], "wfi")) __asm__ volatile("wfi");
    while (!released)
        continue;
    return released;
}
