// The ROM that starts exercise.c; with -DSECOND, the one that takes its place during a reset.
#include "system.h"
#include <tandem/platform.h>

    .option norelax
    .globl _start
_start:
    j last_set

    .org LAST_SET - ROM % 0x8000
    ret // for exercise.c, which leaves this line in the cache
last_set:
#ifdef SECOND
    // exercise.c has left this line dirty, and the bench has since put the passing code behind it.
    li t0, LOW_RAM + LAST_SET
    lw t0, 0(t0)
    li t1, TANDEM_FINISHER
    sw t0, 0(t1)
1:  j 1b
#else
    li t0, RAM
    jr t0
#endif
