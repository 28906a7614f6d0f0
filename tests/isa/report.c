#include <stdio.h>
#include <tandem/trap.h>

// As a trap, so that the simulator names the source line of the check.
void report_mismatch(uint64_t pc, unsigned long actual, unsigned long expected) {
    printf("check failed; the last comparison found %#lx and expected %#lx\n", actual, expected);
    tandem_fatal_trap(&(struct tandem_frame){.cause = TANDEM_BREAKPOINT, .pc = pc, .value = pc});
}
