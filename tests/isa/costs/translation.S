// The two flushes of ext_s, and each step of the walker.
#include "../privileged/paging.inc"
#include "costs.inc"

// From an instruction leaving ISSUE to the target of its flush doing so.
#define FLUSH 9
// What the walker adds to that.
#define WALK(reads, updates) (2+4*reads+4*updates+2)

// MPRV translates the access and not the fetches. The TLB is empty and the tables are cached.
.macro misses reads, updates, address, instruction, preparation
    li s1, \address
    measure "\instruction", \
        "csr_clear mstatus, MPRV; \preparation; sfence.vma; csr_set mstatus, MPRV"
    csr_clear mstatus, MPRV
    expect s3, FLUSH+WALK(\reads,\updates)+1
.endm

    begin
    takes FLUSH, "sfence.vma"
    takes FLUSH+3, "csrw pmpaddr0, zero"
    takes READ_CYCLES, "csrr a0, satp"
    measure "fence.i"
    mv s4, s3
    measure "csrw satp, zero"
    sub s3, s3, s4
    // Both end in a refill, which may meet an SDRAM's refresh.
    addi s3, s3, 16
    sltiu s3, s3, 32
    expect s3, 1

    open_pmp
    set_mpp SUPERVISOR
    misses 0, 0, TANDEM_RAM, "ld a0, 0(s1)"

    start_paging
    map leaves, 1, frame1, ALL
    map_address middle, 1, TANDEM_RAM, ALL
    misses 1, 0, TANDEM_RAM, "ld a0, 0(s1)"
    misses 2, 0, MEGAPAGE(1), "ld a0, 0(s1)"
    misses 3, 0, PAGE(1), "sd a0, 16(s1)"
    misses 3, 1, PAGE(1), "ld a0, 16(s1)", "map leaves, 1, frame1, V|R"
    misses 3, 1, PAGE(1), "sd a0, 16(s1)", "map leaves, 1, frame1, V|R|W|A"

    // A hit costs nothing.
    csr_set mstatus, MPRV
    measure "ld a0, 0(s1); sd a0, 16(s1)"
    csr_clear mstatus, MPRV
    expect s3, 2

    // A fetch that misses goes down the pipeline as an instruction.
    csr_put mcounteren, -1
    j 1f
    .balign 4096
1:  works SUPERVISOR, "measure sfence.vma"
    expect s3, FLUSH+FLUSH+WALK(1,0)
    pass
