// AMOs on every pair of corners, and the life of a reservation.
#include "operations.inc"

// A word AMO compares 32 bits. Sign extension keeps both the signed and the unsigned order.
.macro amo op
    .macro meaning_word_\op
    A = SEXT32(A)
    B = SEXT32(B)
    meaning_\op
    R = SEXT32(R)
    .endm

    each_pair
    sd a0, 0(s4)
    amo\op\().d a2, a1, (s4)
    ld a3, 0(s4)
    expect_same a2, a0
    expect_next a3
    end_pairs
    tabulate \op, CORNERS

    .irp half, 0, 4
    addi s5, s4, \half
    each_pair
    sd s6, 0(s4)
    sw a0, 0(s5)
    amo\op\().w.aqrl a2, a1, (s5)
    lw a3, 0(s5)
    lw a4, 4 - \half(s4)
    sext.w a5, a0
    expect_same a2, a5
    expect_next a3
    expect a4, 0x5a5a5a5a
    end_pairs
    tabulate word_\op, CORNERS
    .endr
.endm

.macro sc_fails address
    sc.d a1, s6, (\address)
    snez a1, a1
    expect a1, 1
    ld a1, 0(\address)
    expect a1, 0
.endm

    begin
    lla s4, cell
    li s6, 0x5a5a5a5a5a5a5a5a
    .irp op, swap, add, and, or, xor, min, max, minu, maxu
    amo \op
    .endr

    // Back to back, and with the result in an operand's register.
    thrice
    sd zero, 0(s4)
    li a0, 3
    amoadd.d zero, a0, (s4)
    amoadd.d a0, a0, (s4)
    mv a1, s4
    amoadd.d a1, a0, (a1)
    ld a2, 0(s4)
    expect a0, 3
    expect a1, 6
    expect a2, 9
    end_thrice

    thrice
    .irp distance, DISTANCES
    li a0, -2
    sd a0, 0(s4)
    lr.w a0, (s4)
    gap \distance
    sc.w a1, s6, (s4)
    lr.d a2, (s4)
    sc.d a3, zero, (s4)
    expect a0, -2
    expect a1, 0
    expect a2, 0xffffffff5a5a5a5a
    expect a3, 0
    sc_fails s4
    .endr
    end_thrice

    // An sc elsewhere fails and uses up the reservation; a second lr moves it.
    addi s5, s4, 128
    lr.d a0, (s4)
    sc_fails s5
    sc_fails s4
    lr.d a0, (s4)
    lr.d a0, (s5)
    sc_fails s4
    pass

    .bss
    .balign 8
cell:
    .skip 136
