// What a page's bits allow, with SUM, MXR and MPRV. The TLBs are not emptied between modes.
#include "paging.inc"

.macro has_rights mode, readable, writable, executable
    accesses \mode, (LOAD_PAGE_FAULT*(1-\readable)), (STORE_PAGE_FAULT*(1-\writable)), \
        (FETCH_PAGE_FAULT*(1-\executable))
.endm

.macro page_gives bits, readable, writable, executable
    use_page 1, frame0, V|A|D|\bits
    has_rights SUPERVISOR, \readable, \writable, \executable
    has_rights USER, 0, 0, 0
    use_page 1, frame0, V|A|D|U|\bits
    has_rights USER, \readable, \writable, \executable
    has_rights SUPERVISOR, 0, 0, 0
    csr_set mstatus, SUM
    has_rights SUPERVISOR, \readable, \writable, 0
    csr_clear mstatus, SUM
.endm

.macro borrowing mode
    set_mpp \mode
    csr_set mstatus, MPRV
.endm

    begin
    start_paging
    page_gives R, 1, 0, 0
    page_gives R|W, 1, 1, 0
    page_gives X, 0, 0, 1
    page_gives R|X, 1, 0, 1
    page_gives R|W|X, 1, 1, 1
    page_gives W, 0, 0, 0
    page_gives W|X, 0, 0, 0
    use_page 1, frame0, ALL&~V
    has_rights SUPERVISOR, 0, 0, 0

    // SUM and MXR act on the very next instruction, both ways.
    thrice
    use_page 1, frame2, V|A|X
    li a1, MXR
    ends_with SUPERVISOR, LOAD_PAGE_FAULT, \
        "csrs sstatus, a1; ld a0, 8(s1); csrc sstatus, a1; 1: ld a2, 8(s1)"
    expect_address s9, 1b
    expect a0, 2
    use_page 1, frame3, ALL|U
    li a1, SUM
    ends_with SUPERVISOR, STORE_PAGE_FAULT, \
        "csrs sstatus, a1; ld a0, 8(s1); sd a0, 8(s1); csrc sstatus, a1; 1: sd a0, 8(s1)"
    expect_address s9, 1b
    expect a0, 3
    end_thrice

    // MPRV translates M's data as for the mode in MPP, and not its fetches.
    use_page 1, frame1, ALL
    borrowing SUPERVISOR
    ld a0, 8(s1)
    amoadd.d a1, zero, (s1)
    csr_clear mstatus, MPRV
    expect a0, 1
    expect a1, RETURN
    borrowing USER
    traps LOAD_PAGE_FAULT, ld a0, 0(s1)
    expect_same s10, s1

    // That trap has put M in MPP, so addresses are physical again.
    lla s1, frame2
    ld a0, 8(s1)
    csr_clear mstatus, MPRV
    expect a0, 2
    pass
