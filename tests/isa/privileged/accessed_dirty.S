// The A and D bits, set by the walker or left to software.
#include "paging.inc"

#define FRESH (V|R|W|X)

.macro sets bits, code
    use_page 1, frame1, FRESH
    works SUPERVISOR, "\code"
    expect_entry leaves, 1, 0xff, FRESH|\bits
.endm

    begin
    start_paging
    li a1, RETURN
    sets A, "ld a0, 0(s1)"
    sets A, "lr.d a0, (s1)"
    sets A, "jalr s1"
    sets A|D, "sd a1, 0(s1)"
    sets A|D, "amoor.d a0, a1, (s1)"
    // The entry that the load has left in the TLB must not let the store by.
    sets A|D, "ld a0, 0(s1); sd a0, 0(s1)"
    // Nothing on a wrong path counts.
    sets 0, "div a0, a1, a1; bnez a0, 1f; sd a1, 0(s1); jalr s1; 1:"

    // An access that is refused sets neither.
    use_page 1, frame1, V|R
    access SUPERVISOR, STORE_PAGE_FAULT, "sd a1, 0(s1)"
    access USER, LOAD_PAGE_FAULT, "ld a0, 0(s1)"
    fetch SUPERVISOR, FETCH_PAGE_FAULT
    expect_entry leaves, 1, A|D, 0

    // A superpage's, and no pointer's.
    map_address middle, 3, TANDEM_RAM, FRESH
    sfence.vma
    lla s1, frame1 - TANDEM_RAM / 2
    li a0, MEGAPAGE(3) - TANDEM_RAM / 2
    add s1, s1, a0
    works SUPERVISOR, "sd a1, 0(s1)"
    expect_entry middle, 3, A|D, A|D
    expect_entry root, 0, A|D, 0

    // The update survives its line's eviction, whether or not the line was dirty before.
    use_page 1, frame1, FRESH
    fence.i
    works SUPERVISOR, "sd a1, 0(s1)"
    lla a0, leaves
    li a2, 4096
    .rept 16
    add a0, a0, a2
    ld a3, 8(a0)
    .endr
    expect_entry leaves, 1, A|D, A|D

#ifndef QEMU
    // QEMU 7.2 has no ADUE, and makes the other choice in each of these.
    sets A|D, "sc.d a0, a1, (s1)"
    expect a0, 1

    // The update is a store to the table, and comes before PMP sees the page.
    .macro read_only symbol
    lla a0, \symbol + 0x7fc
    srli a0, a0, 2
    csrw pmpaddr0, a0
    csr_put pmpcfg0, LAST_ENTRY_OPEN|NAPOT|PMP_R
    .endm
    use_page 1, frame1, FRESH
    read_only leaves
    accesses SUPERVISOR, LOAD_FAULT, STORE_FAULT, FETCH_FAULT
    expect_entry leaves, 1, A|D, 0
    read_only frame1
    access SUPERVISOR, STORE_FAULT, "sd a1, 0(s1)"
    expect_entry leaves, 1, A|D, A|D
    open_pmp

    csr_clear menvcfg, ADUE
    use_page 1, frame1, FRESH
    accesses SUPERVISOR, LOAD_PAGE_FAULT, STORE_PAGE_FAULT, FETCH_PAGE_FAULT
    expect_entry leaves, 1, A|D, 0
    use_page 1, frame1, FRESH|A
    accesses SUPERVISOR, 0, STORE_PAGE_FAULT, 0
    expect_entry leaves, 1, A|D, A
    use_page 1, frame1, FRESH|A|D
    accesses SUPERVISOR, 0, 0, 0
#endif
    pass
