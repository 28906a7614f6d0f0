// Code that crosses pages, and code in the high half.
#include "paging.inc"

#define END_OF(page) (PAGE(page)+4096)

// Calls the last four bytes of page 1: a short instruction, and one that ends in page 2.
.macro second_half_faults cause
    sfence.vma
    li a0, 0
    ends_with SUPERVISOR, \cause, "jalr s1"
    expect a0, 6
    expect s9, END_OF(1)-2
    expect s10, END_OF(1)
.endm

    begin
    start_paging
    li a0, 0x05134519 // c.li a0, 6; half of an addi a0
    sw a0, frame2 + 4092, t6
    li a0, 0x80820015 // its other half, which adds 1; c.ret
    sw a0, frame0, t6
    li a0, 0x80820025 // or adds 2
    sw a0, frame1, t6
    fence.i

    // The pages are not neighbours in RAM.
    map leaves, 1, frame2, ALL
    li s1, END_OF(1)-4
    thrice
    .irp number, 0, 1
    map leaves, 2, frame\number, V|X
    sfence.vma
    works SUPERVISOR, "jalr s1; mv a1, a0; jalr s1; add a1, a1, a0; jalr 2(s1)"
    expect a1, 2*(7+\number)
    expect a0, 8+2*\number
    expect_entry leaves, 2, A, A
    .endr

    map leaves, 2, frame0, ALL&~X
    second_half_faults FETCH_PAGE_FAULT
    map_address leaves, 2, NOWHERE, ALL
    second_half_faults FETCH_FAULT
    map_address leaves, 2, 0x180000000, ALL
    second_half_faults FETCH_FAULT
    end_thrice

    // If both halves would fault, the first does.
    map leaves, 1, frame2, 0
    map leaves, 2, frame0, 0
    sfence.vma
    li s1, END_OF(1)-2
    fetch SUPERVISOR, FETCH_PAGE_FAULT

    // A short jump at the end of a page does not touch the next, which has been fetched from.
    li a0, 0x8082 // c.ret
    sh a0, frame2 + 4094, t6
    fence.i
    map leaves, 1, frame2, ALL
    map leaves, 2, frame0, V|X
    sfence.vma
    thrice
    works SUPERVISOR, "jalr s1"
    end_thrice
    expect_entry leaves, 2, A, 0

    // Execution runs off the top of the lower half, where addresses are not canonical.
    li a0, 0x0001 // c.nop
    sh a0, frame2 + 4094, t6
    fence.i
    map root, 255, middle, V
    map leaves, 511, frame2, ALL
    sfence.vma
    li s1, (1<<38)-2
    ends_with SUPERVISOR, FETCH_PAGE_FAULT, "jalr s1"
    expect s9, 1<<38
    expect s10, 1<<38

    // The same code at addresses that differ only above bit 31, so their predictions collide.
    .irp index, 6, 258, 510
    map_address root, \index, TANDEM_RAM, ALL
    .endr
    sfence.vma
    thrice
    .irp distance, 0, 1<<32, 0xffffffc000000000, 0xffffffff00000000
    lla s1, recurse
    li a0, \distance
    add s1, s1, a0
    works SUPERVISOR, "li a0, 20; li a1, 0; jalr s1"
    expect a1, 20
    expect_same a2, s1
    .endr
    end_thrice

    // A learnt jump goes to an address that differs only above bit 39.
    lla s1, leaf
    li a1, 1<<50
    ends_with SUPERVISOR, FETCH_PAGE_FAULT, \
        "li a0, 8; 1: jalr s1; addi a0, a0, -1; bnez a0, 1b; add s1, s1, a1; j 1b"
    expect_same s9, s1
    expect a0, 0

    // A handler in the high half.
    lla s1, handler
    li a0, 0xffffffc000000000
    add s1, s1, a0
    csrw stvec, s1
    csr_put medeleg, 1<<USER_ECALL
    ends_with USER, (USER_ECALL+SUPERVISOR), "ecall"
    expect_same s9, s1
    pass

// Counts a0 in a1, and leaves its own address in a2.
recurse:
    auipc a2, 0
    beqz a0, leaf
    addi sp, sp, -16
    sd ra, 0(sp)
    addi a0, a0, -1
    jal recurse
    addi a1, a1, 1
    ld ra, 0(sp)
    addi sp, sp, 16
leaf:
    ret

    .balign 4
handler:
    ecall
