// One kind of hazard for each of -DNEXT, -DSECOND, -DBOTH and -DZERO. It has no start-up code, and
// the end keeps its instructions apart, so the only hazards are those of the case.
#include <tandem/platform.h>

#define SETTLE nop; nop

    .option norvc
    .globl _start
_start:
#if defined NEXT
    li a0, 5
    addi a1, a0, 1
    sub a2, zero, a1
#elif defined SECOND
    li a0, 5
    li a1, 6
    addi a2, a0, 1
    sub a3, zero, a1
#elif defined BOTH
    li a0, 5
    li a0, 6
    add a1, a0, a0
#elif defined ZERO
    li a0, 5
    addi zero, a0, 1
    addi a1, zero, 7
    add a2, a1, zero
#endif

    SETTLE
    lui t0, %hi(TANDEM_FINISHER)
    lui t1, %hi(TANDEM_FINISHER_PASS)
    SETTLE
    addi t1, t1, %lo(TANDEM_FINISHER_PASS)
    SETTLE
    sw t1, 0(t0)
1:  j 1b
