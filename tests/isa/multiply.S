// The M extension, with division by zero and overflow among the corners.
#include "operations.inc"

    begin
    .irp op, mul, mulw, mulh, mulhsu, mulhu, div, divu, rem, remu, divw, divuw, remw, remuw
    binary \op
    .endr

    // A divider may skip leading zeros, so try a dividend of each length and sign.
    li a1, 7
    LENGTH = 0
    .rept 64
    .irp dividend, (SAMPLE_A>>LENGTH), -(SAMPLE_A>>LENGTH)
    li a0, \dividend
    div a2, a0, a1
    remuw a3, a0, a1
    predict div, \dividend, 7
    expect a2, R
    predict remuw, \dividend, 7
    expect a3, R
    .endr
    LENGTH = LENGTH + 1
    .endr
    pass
