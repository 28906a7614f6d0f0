// Wakes the one of plant.sh's faults that -D names. With none, the program passes.
    .option norvc
    .globl main
    .type main, @function
main:
    li a1, 0x5eed0bad
#ifdef WRONG_RESULT
    slli a1, a1, 32
    addi a2, a1, 64 # the wrong result
#endif
#ifdef NEEDLESS_STALL
    addi a5, zero, 0x7a1 # the needless stall
#endif
#ifdef STOPS_RETIRING
    addi a5, zero, 0x7a2 # held for ever
#endif
#ifdef FAILS_ASSERTION
    addi a5, zero, 0x7a3
#endif
    li a0, 0
    ret
    .size main, . - main
