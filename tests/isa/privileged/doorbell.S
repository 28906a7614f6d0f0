// The disk's doorbell sweeps the data cache, which must lose nothing and then work as before.
#include "privileged.inc"

#define DOORBELL 0x10001050

    begin
    lla s1, frame1
    li s2, DOORBELL
    thrice
    sd s11, 16(s1)
    sw zero, 0(s2)
    ld a0, 16(s1)
    expect_same a0, s11
    sd s2, 16(s1)
    fence.i
    ld a0, 16(s1)
    expect_same a0, s2
    end_thrice
    pass
