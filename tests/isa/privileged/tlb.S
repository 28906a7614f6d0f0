// What the TLBs keep, and what makes them forget it. The isa engine and QEMU may keep less.
#include "paging.inc"

// Each frame gets code at offset 16 that gives its number in a0.
.macro number_frame number
    li a0, 0x80824501 | \number << 2 // c.li a0, number; c.ret
    sw a0, frame\number + 16, t6
.endm

.macro sees number
    works SUPERVISOR, "ld a2, 8(s1); jalr 16(s1)"
    expect a2, \number
    expect a0, \number
.endm

// The page is not in the way of the program's own in the smallest TLB.
.macro forgets address, instruction
    use_page 0, frame1, ALL
    li s1, \address
    sees 1
    map leaves, 0, frame2, ALL
    sees 1
    \instruction
    sees 2
.endm

    begin
    j 1f
    .balign 16384
    .skip 4096
1:  .irp number, 0, 1, 2, 3
    number_frame \number
    .endr
    fence.i
    start_paging

    .irp address, PAGE(0), HIGH_PAGE(0)
    forgets \address, "sfence.vma"
    forgets \address, "sfence.vma s1"
    .endr
    forgets PAGE(0), "sfence.vma a0, a0"
    forgets PAGE(0), "csrrs zero, satp, s1"
    forgets PAGE(0), "csrw pmpaddr0, zero"
    forgets PAGE(0), "csrw pmpaddr63, zero"

    // Reading those CSRs forgets nothing, nor does fence.i.
    map leaves, 0, frame3, ALL
    csrr a0, satp
    csrr a0, pmpcfg0
    fence.i
    sees 2

    // A page with the same index takes the entry.
    map leaves, 256, frame0, ALL
    li s1, PAGE(256)
    sees 0
    li s1, PAGE(0)
    sees 3

    // What an entry does not allow is asked of the table again, and a fault is not kept.
    use_page 0, frame1, V|R|A
    access SUPERVISOR, 0, "ld a0, 0(s1)"
    access SUPERVISOR, STORE_PAGE_FAULT, "sd a0, 0(s1)"
    map leaves, 0, frame2, ALL
    works SUPERVISOR, "ld a0, 8(s1); sd zero, 24(s1); ld a2, 8(s1)"
    expect a0, 1
    expect a2, 2

    // A fault leaves the old entry in place.
    map leaves, 0, frame3, 0
    access USER, LOAD_PAGE_FAULT, "ld a0, 0(s1)"
    works SUPERVISOR, "ld a0, 8(s1)"
    expect a0, 2

    // A write to satp is also a fence.i.
    use_page 0, frame1, ALL
    sees 1
    li a1, 0x8082451d // c.li a0, 7; c.ret
    csrr a2, satp
    works SUPERVISOR, "sw a1, 16(s1); csrw satp, a2; jalr 16(s1)"
    expect a0, 7
    pass
