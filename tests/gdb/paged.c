// Works in S mode, where `value` is also at a high address.
#include "../skip/paged.h"

#include <stdlib.h>

double value = 1.5;

double scaled(double by) {
    return value * by;
}

static void supervise(void) {
    value = scaled(3) + scaled(1);
    __asm__ volatile("ecall");
}

static __attribute__((aligned(4))) void finish(void) {
    exit((int)value);
}

int main(void) {
    tandem_csr_write(mtvec, finish);
    enter_supervisor(supervise);
}
