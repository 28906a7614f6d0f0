// Superpages, and addresses and tables that are at fault.
#include "paging.inc"

.macro page_faults
    accesses SUPERVISOR, LOAD_PAGE_FAULT, STORE_PAGE_FAULT, FETCH_PAGE_FAULT
.endm

.macro access_faults
    accesses SUPERVISOR, LOAD_FAULT, STORE_FAULT, FETCH_FAULT
.endm

.macro reaches_frame number
    accesses SUPERVISOR, 0, 0, 0
    works SUPERVISOR, "ld a0, 8(s1)"
    expect a0, \number
.endm

// Puts in s1 the address of a frame, as seen through a superpage of RAM at `base`.
.macro through base, frame
    sfence.vma
    lla s1, \frame
    li a0, (\base)-TANDEM_RAM
    add s1, s1, a0
.endm

.macro protect symbol, rights
    lla a0, \symbol + 0x7fc
    srli a0, a0, 2
    csrw pmpaddr0, a0
    csr_put pmpcfg0, LAST_ENTRY_OPEN|NAPOT|\rights
    sfence.vma
.endm

    begin
    start_paging
    use_page 1, frame1, ALL
    reaches_frame 1
    li s1, HIGH_PAGE(1)
    reaches_frame 1
    map_address middle, 3, TANDEM_RAM, ALL
    through MEGAPAGE(3), frame2
    reaches_frame 2
    map_address root, 256, TANDEM_RAM, ALL
    through 0xffffffc000000000, frame3
    reaches_frame 3

    // Bits 63:39 must repeat bit 38, even if the TLB holds the page that the rest would name.
    use_page 1, frame1, ALL
    reaches_frame 1
    .irp bit, 39, 40, 51, 63
    li s1, PAGE(1)^(1<<\bit)
    page_faults
    li s1, HIGH_PAGE(1)^(1<<\bit)
    page_faults
    .endr

    // A misaligned superpage keeps its A and D clear.
    map_address middle, 3, TANDEM_RAM+PAGE(1), V|R|W|X
    through MEGAPAGE(3), frame2
    page_faults
    expect_entry middle, 3, A|D, 0
    map_address root, 3, TANDEM_RAM+MEGAPAGE(1), V|R|W|X
    through GIGAPAGE(3), frame2
    page_faults
    expect_entry root, 3, A|D, 0

    // An invalid entry at each level, a pointer at the last, and reserved bits.
    .irp address, GIGAPAGE(4), MEGAPAGE(4), PAGE(4)
    li s1, \address
    page_faults
    .endr
    .irp bits, V, ALL|(1<<54), ALL|(1<<61), ALL|(1<<63)
    use_page 1, frame1, \bits
    page_faults
    .endr
    use_page 1, frame1, ALL|0x320 // G and the two for software
    reaches_frame 1
    .irp bit, U, A, D
    map middle, 4, leaves, V|\bit
    sfence.vma
    li s1, MEGAPAGE(4)+PAGE(1)
    page_faults
    .endr

    // A page that PMP forbids is an access fault, unless its own bits forbid it too.
    protect frame1, 0
    li s1, PAGE(1)
    access_faults
    use_page 1, frame1, ALL|U
    page_faults
    open_pmp

    // So is a page where nothing is, and the address reported is the virtual one.
    .irp address, NOWHERE, 0xf0000000, 0x180000000, 0x80000080000000
    map_address leaves, 1, \address, ALL
    sfence.vma
    access SUPERVISOR, LOAD_FAULT, "ld a0, 0(s1)"
    access SUPERVISOR, STORE_FAULT, "sd a0, 0(s1)"
    fetch SUPERVISOR, FETCH_FAULT
    .endr

    // A table that PMP forbids gives the access fault of the original kind.
    use_page 1, frame1, ALL
    protect leaves, PMP_X
    access_faults
    protect leaves, PMP_R
    reaches_frame 1

#ifndef QEMU
    // So does one where nothing is, or in a device. QEMU 7.2 reads those.
    .irp address, NOWHERE, 0xf0000000, 0x180000000, TANDEM_MSIP
    map_address middle, 4, \address, V
    sfence.vma
    li s1, MEGAPAGE(4)
    access_faults
    .endr

    // Misalignment comes before translation. QEMU allows it.
    li s1, PAGE(4)+1
    access SUPERVISOR, MISALIGNED_LOAD, "lh a0, 0(s1)"
    access SUPERVISOR, MISALIGNED_STORE, "sh a0, 0(s1)"
#endif

    // A device through a page, and a reservation through two.
    map_address leaves, 1, TANDEM_UART, ALL
    map leaves, 2, frame1, ALL
    map leaves, 3, frame1, ALL
    sfence.vma
    li s1, PAGE(1)
    li a1, 0x5a
    works SUPERVISOR, "sb a1, 7(s1); lbu a0, 7(s1)"
    expect a0, 0x5a
#ifndef QEMU
    li s1, PAGE(2)+16
    li s2, PAGE(3)+16
    works SUPERVISOR, "lr.d a0, (s1); sc.d a0, a1, (s2); ld a2, 0(s1)"
    expect a0, 0
    expect a2, 0x5a
#endif
    pass
