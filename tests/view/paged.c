// Calls a function at a high address, with its stack there too, and takes a page fault.
#include "../skip/paged.h"

static volatile double scale = 1.5;

__attribute__((noinline)) static double work(double x) {
    return x * scale + 1;
}

__attribute__((used)) static void supervisor(void) {
    scale = work(2) + work(3);
    *(volatile int *)0x40000000 = 1;
}

__attribute__((naked, aligned(4))) static void finish(void) {
    __asm__("la sp, __stack; li a0, 0; tail _exit");
}

__attribute__((naked)) static void start(void) {
    __asm__("li t0, 0xffffffbf80000000; add sp, sp, t0; call supervisor");
}

int main(void) {
    tandem_csr_write(mtvec, finish);
    enter_supervisor(start);
}
