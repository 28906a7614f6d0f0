// Timing some code by `cycle`, for comparison with the figures in docs/full.md. They assume the
// default caches and forwarding.

// Two reads of a CSR are this far apart.
#define READ_CYCLES 8

    .balign 4
    .option norvc

// Gives in s3 the cycles from the code's first instruction leaving ISSUE to the one after it doing
// so, in the last of three rounds.
.macro measure code, preparation
    .balign 4
    thrice
    \preparation
    csrr s2, cycle
    csrr s2, cycle
    \code
    csrr s3, cycle
    end_thrice
    sub s3, s3, s2
    addi s3, s3, -READ_CYCLES
.endm

.macro takes cycles, code, preparation
    measure "\code", "\preparation"
    expect s3, \cycles
.endm
