// Walks that end in a fault, at each level and for both of the lower modes.
#include "paging.inc"

// A cached address at which the bus answers with an error.
#define NO_RAM 0xf0000000

.macro access_faults mode
    sfence.vma
    accesses \mode, LOAD_FAULT, STORE_FAULT, FETCH_FAULT
.endm

.macro protect symbol, rights
    lla a0, \symbol + 0x7fc
    srli a0, a0, 2
    csrw pmpaddr0, a0
    csr_put pmpcfg0, LAST_ENTRY_OPEN|NAPOT|\rights
.endm

// Entry 3 of the table is a leaf that has not been used, for the address in s1.
.macro fresh_leaf mode, table
    protect \table, PMP_R
    access_faults \mode
    expect_entry \table, 3, A|D, 0

    open_pmp
    fetch \mode, 0
    expect_entry \table, 3, A|D, A
    sfence.vma
    fetch \mode, 0

    protect frame1, 0
    access_faults \mode
    open_pmp
.endm

.macro superpage mode, bits, table, base
    map_address \table, 3, TANDEM_RAM, V|R|W|X|\bits
    lla s1, frame1
    li a0, (\base)-TANDEM_RAM
    add s1, s1, a0
    fresh_leaf \mode, \table
.endm

.macro fresh_leaves mode, bits
    use_page 3, frame1, V|R|W|X|\bits
    fresh_leaf \mode, leaves
    superpage \mode, \bits, middle, MEGAPAGE(3)
    superpage \mode, \bits, root, GIGAPAGE(3)
.endm

.macro missing_tables mode
    map_address root, 4, NO_RAM, V
    li s1, GIGAPAGE(4)
    access_faults \mode
    map_address middle, 4, NO_RAM, V
    li s1, MEGAPAGE(4)
    access_faults \mode
    li s1, PAGE(3)
    protect middle, 0
    access_faults \mode
    open_pmp
.endm

// No code can run without a root, so M mode borrows the privilege for the data.
.macro lent mode, cause, instruction
    set_mpp \mode
    csr_set mstatus, MPRV
    traps \cause, \instruction
    csr_clear mstatus, MPRV
    expect_same s10, s1
.endm

.macro root_faults mode
    refused \mode, FETCH_FAULT, nop
    lent \mode, LOAD_FAULT, "ld a0, 0(s1)"
    lent \mode, STORE_FAULT, "sd a0, 0(s1)"
.endm

    begin
    start_paging
    fresh_leaves SUPERVISOR, 0
    fresh_leaves USER, U
    .irp mode, SUPERVISOR, USER
    missing_tables \mode
    csr_put satp, SV39|(NO_RAM>>12)
    root_faults \mode
    use_root root
    protect root, 0
    root_faults \mode
    open_pmp
    .endr

    // Fetch goes on from a page that faults, through a known jump, into a miss of the cache.
    .equ JUMP_128, 0x0800006f
    lla a0, frame2
    li a1, JUMP_128
    sw a1, 0(a0)
    li a1, RETURN
    sw a1, 128(a0)
    fence.i
    use_page 48, frame2, ALL
    fetch SUPERVISOR, 0
    fence.i
    addi s1, s1, -2
    fetch SUPERVISOR, FETCH_PAGE_FAULT
    pass
