// Basic bit manipulation, but for the counts.
#include "operations.inc"

    begin
    .irp op, andn, orn, xnor, min, max, minu, maxu, rol, ror, rolw, rorw
    binary \op
    .endr
    immediate rori, ror, SHIFTS_64
    immediate roriw, rorw, SHIFTS_32
    .irp op, sext.b, sext.h, zext.h, rev8, orc.b
    unary \op
    .endr
    pass
