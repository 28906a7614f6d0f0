// PMP's regions, rights, priority and locks.
#include "privileged.inc"

.macro set_top csr, symbol
    lla t5, \symbol
    srli t5, t5, 2
    csrw \csr, t5
.endm

// A NAPOT region of one page or two.
.macro set_region csr, symbol, pages
    lla t5, \symbol
    srli t5, t5, 2
    ori t5, t5, \pages * 0x200 - 1
    csrw \csr, t5
.endm

// A PMP write needs no fence here, but does on other cores.
.macro configure entries
    csr_put pmpcfg0, LAST_ENTRY_OPEN|(\entries)
#ifdef QEMU
    sfence.vma
#endif
.endm

.macro has_rights mode, symbol, rights
    lla s1, \symbol
    accesses \mode, (LOAD_FAULT*(1-(\rights&1))), (STORE_FAULT*(1-(\rights>>1&1))), \
        (FETCH_FAULT*(1-(\rights>>2&1)))
.endm

    begin
#ifndef QEMU
    // With no entry, the lower modes cannot even fetch. QEMU 7.2 refuses the mret instead.
    refused SUPERVISOR, FETCH_FAULT, "nop"
    refused USER, FETCH_FAULT, "nop"
#endif
    // Even in M, an address above 4 GiB is translated, so an sc that would fail traps.
    li s1, 0x180000000
    accesses MACHINE, LOAD_FAULT, STORE_FAULT, FETCH_FAULT
    open_pmp

    set_region pmpaddr0, frame1, 1
    .irp rights, 0, 1, 3, 4, 5, 7
    configure NAPOT|\rights
    has_rights USER, frame1, \rights
    has_rights SUPERVISOR, frame1, \rights
    .endr
    configure NAPOT
    has_rights MACHINE, frame1, 7
    has_rights SUPERVISOR, frame0, 7
    has_rights SUPERVISOR, frame2, 7

    // MPRV lends M the lower mode's rights, for data alone.
    lla s1, frame1
    set_mpp USER
    csr_set mstatus, MPRV
    jalr s1
#ifdef QEMU
    sfence.vma // 7.2 has kept what it found for the fetch
#endif
    traps LOAD_FAULT, ld a0, 0(s1)
    csr_clear mstatus, MPRV

    // The first entry that matches decides.
    set_region pmpaddr1, frame0, 2
    configure (NAPOT|PMP_X)|((NAPOT|PMP_R)<<8)
    has_rights USER, frame0, 1
    has_rights USER, frame1, 4
    has_rights USER, frame2, 7

    // TOR runs from the address below, and is empty if that is not lower.
    set_top pmpaddr0, frame1
    set_top pmpaddr1, frame3
    configure (TOR|PMP_R)<<8
    has_rights USER, frame0, 7
    has_rights USER, frame1, 1
    has_rights USER, frame2, 1
    has_rights USER, frame3, 7
    set_top pmpaddr0, frame3
    configure TOR<<8
    has_rights USER, frame2, 7
    has_rights USER, frame3, 7

    // In the first entry it runs from zero.
    set_top pmpaddr0, frame1
    configure TOR|PMP_X
    has_rights USER, frame0, 4
    has_rights USER, frame1, 7

    // A locked entry binds M, and cannot be changed. It freezes the address below only for TOR.
    set_region pmpaddr1, frame0, 1
    configure (LOCKED|NAPOT|PMP_R)<<8
    has_rights MACHINE, frame0, 1
    has_rights SUPERVISOR, frame0, 1
    has_rights MACHINE, frame1, 7
    csrr s2, pmpaddr1
    csrw pmpaddr1, zero
    csrr a0, pmpaddr1
    expect_same a0, s2
    keeps pmpaddr0, 0x400, 0x400

    set_top pmpaddr2, frame2
    set_top pmpaddr3, frame3
    configure (LOCKED|TOR|PMP_X)<<24
    expect_csr pmpcfg0, LAST_ENTRY_OPEN|((LOCKED|NAPOT|PMP_R)<<8)|((LOCKED|TOR|PMP_X)<<24)
    csrw pmpaddr2, zero
    csrr a0, pmpaddr2
    slli a0, a0, 2
    expect_address a0, frame2
    has_rights MACHINE, frame2, 4

    // M now goes through the TLBs, where its entries must not serve the others, nor theirs it.
    set_region pmpaddr4, frame3, 1
    configure NAPOT<<32
    .rept 2
    has_rights MACHINE, frame3, 7
    has_rights USER, frame3, 0
    .endr
    li s1, 0x180000000
    accesses MACHINE, LOAD_FAULT, STORE_FAULT, FETCH_FAULT
    pass
