// Device registers and the edges of the memory map, as docs/soc.md gives them.
#include "check.inc"

.macro unmapped address
    traps LOAD_FAULT, lbu a0, 0(\address)
    traps STORE_FAULT, sb a0, 0(\address)
.endm

// They work, and an instruction that runs over the end faults in its second half.
.macro last_bytes base, bytes
    li s0, \base
    add s0, s0, \bytes
    unmapped s0
    li a1, 0x05134519 // c.li a0, 6; half of an addi
    sw a1, -4(s0)
    fence.i
    traps_anywhere FETCH_FAULT, jalr ra, -4(s0)
    expect a0, 6
    expect_same s10, s0
    addi s0, s0, -2
    expect_same s9, s0
.endm

    begin
    // A narrow access touches its own bytes.
    li s0, TANDEM_MTIMECMP
    ld a0, 0(s0)
    expect a0, -1
    li a1, 0x12345678
    sw a1, 0(s0)
    sb a1, 5(s0)
    ld a0, 0(s0)
    expect a0, 0xffff78ff12345678
    lh a0, 6(s0)
    expect a0, -1
    lbu a0, 1(s0)
    expect a0, 0x56

    // A store to a device keeps its data, whatever follows it down the pipeline.
    thrice
    .irp distance, 0, 1, 2, 3, 4
    addi a1, a1, 1
    sd a1, 0(s0)
    gap \distance
    sd zero, -8(sp)
    ld a0, 0(s0)
    expect_same a0, a1
    .endr
    end_thrice
    li a1, 0x12345678

#ifdef __riscv_atomic
    traps LOAD_FAULT, lr.d a0, (s0)
    traps STORE_FAULT, amoswap.d a0, zero, (s0)
#endif

    li s0, TANDEM_GPIO
    sd a1, 0(s0)
    ld a0, 0(s0)
    expect a0, 0x78

    // Devices hold no code, and the ROM takes no writes.
    traps_anywhere FETCH_FAULT, jr s0
    expect_same s10, s0
    addi s0, s0, 8
    unmapped s0
    unmapped zero
    li s0, 0x1000
    lw a0, 0(s0)
    traps STORE_FAULT, sw a0, 0(s0)

    // Low RAM holds data and code, and may be the main RAM again.
    li s1, TANDEM_SYSTEM
    lwu s2, 4(s1)
    lwu s3, 8(s1)
    li s0, TANDEM_LOW_RAM + 64
    li s4, TANDEM_RAM + 64
    sd zero, 0(s4)
    li a1, 0x80824515 // c.li a0, 5; c.ret
    sd a1, 0(s0)
    fence.i
    jalr s0
    expect a0, 5
    ld a0, 0(s4)
    lwu a2, 12(s1)
    andi a2, a2, 1 // tiny
    beqz a2, 1f
    sub a0, a0, a1
1:  expect a0, 0

    last_bytes TANDEM_RAM, s2
    last_bytes TANDEM_LOW_RAM, s3
    pass
