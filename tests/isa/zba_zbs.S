// Address generation and single bits.
#include "operations.inc"

    begin
    .irp op, sh1add, sh2add, sh3add, add.uw, sh1add.uw, sh2add.uw, sh3add.uw, bset, bclr, binv, bext
    binary \op
    .endr
    immediate slli.uw, slli.uw, SHIFTS_64
    .irp op, bset, bclr, binv, bext
    immediate \op\()i, \op, SHIFTS_64
    .endr
    pass
