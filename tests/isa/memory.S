// Loads and stores of each size in each byte lane, and loads that closely follow a store.
#include "check.inc"
#include "meaning.inc"

#define OLD 0x817283f405e6d748
#define NEW 0x19aa3bcc5dee7f90

// The lanes of an access, and what a load finds in them.
#define LANES(bytes, offset) ((-1 >> (64 - 8 * (bytes))) << (8 * (offset)))

.macro predict_load op, word, bytes, offset
    R = (\word & LANES(\bytes, \offset)) >> (8 * \offset)
    .irp signed, lb, lh, lw
    .ifc \op, \signed
    R = SEXT(R, 8 * \bytes)
    .endif
    .endr
.endm

// Invokes `action op, bytes, offset` for each aligned place in a word.
.macro each_place action, op, bytes
    .irp offset, 0, 1, 2, 3, 4, 5, 6, 7
    .if \offset % \bytes == 0
    \action \op, \bytes, \offset
    .endif
    .endr
.endm

.macro each_load action
    each_place \action, lb, 1
    each_place \action, lbu, 1
    each_place \action, lh, 2
    each_place \action, lhu, 2
    each_place \action, lw, 4
    each_place \action, lwu, 4
    each_place \action, ld, 8
.endm

.macro load_alone op, bytes, offset
    .irp word, OLD, ~OLD
    li a0, \word
    sd a0, 0(s0)
    gap 5
    \op a1, \offset(s0)
    predict_load \op, \word, \bytes, \offset
    expect a1, R
    .endr
.endm

// The load is of the same place as the store, of a part of it, of more, or of other lanes.
.macro load_after_store op, bytes, offset
    .if \offset == 0 || \offset + \bytes == 8 || \offset == (STORE_OFFSET & -\bytes)
    predict_load \op, MERGED, \bytes, \offset
    li s3, R
    thrice
    .irp distance, 0, 1, 2, 3, 4
    sd s1, 0(s0)
    the_store
    gap \distance
    \op a1, \offset(s0)
    expect_same a1, s3
    .endr
    end_thrice
    .endif
.endm

.macro store_at op, bytes, offset
    MERGED = (OLD & ~LANES(\bytes, \offset)) | ((NEW << (8 * \offset)) & LANES(\bytes, \offset))
    STORE_OFFSET = \offset
    .macro the_store
    \op s2, \offset(s0)
    .endm
    each_load load_after_store
    .purgem the_store
.endm

    begin
    lla s0, word
    li s1, OLD
    li s2, NEW
    each_load load_alone

    each_place store_at, sb, 1
    each_place store_at, sh, 2
    each_place store_at, sw, 4
    each_place store_at, sd, 8

    // Several stores in flight: the youngest wins in each lane, and the neighbours are untouched.
    thrice
    sd s1, 0(s0)
    sw s2, 4(s0)
    sh s1, 4(s0)
    sb s2, 5(s0)
    ld a0, 0(s0)
    sd s2, 0(s0)
    ld a1, -8(s0)
    ld a2, 8(s0)
    expect a0, 0x5dee904805e6d748
    expect a1, 0x1111
    expect a2, 0x2222
    end_thrice

    // Each bit of the offset, with a carry into the base.
    .irp offset, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2047, -1, -2048
    lla a0, word - \offset
    li a1, \offset
    sd a1, \offset(a0)
    ld a2, 0(s0)
    ld a0, \offset(a0)
    expect_same a2, a1
    expect_same a0, a1
    .endr
    pass

    .data
    .balign 32
    .dword 0x1111
word:
    .dword 0, 0x2222
