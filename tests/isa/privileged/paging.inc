// Sv39 tables for the tests. The program is mapped at its own address for S, and a gigabyte lower
// for U. The table `leaves` maps the lowest 2 MiB, and the highest again.
#include "privileged.inc"

    .equ V, 0x01
    .equ R, 0x02
    .equ W, 0x04
    .equ X, 0x08
    .equ U, 0x10
    .equ A, 0x40
    .equ D, 0x80
#define ALL (V|R|W|X|A|D)

#define SV39 (8<<60)
#define PAGE(n) ((n)<<12)
#define HIGH_PAGE(n) (0xffffffffffe00000+PAGE(n))
#define MEGAPAGE(n) ((n)<<21)
#define GIGAPAGE(n) ((n)<<30)

// The entry is for the physical address in t5.
.macro write_entry table, index, bits
    srli t5, t5, 2
    li t6, \bits
    or t5, t5, t6
    sd t5, \table + 8 * (\index), t6
.endm

.macro map table, index, symbol, bits
    lla t5, \symbol
    write_entry \table, \index, \bits
.endm

.macro map_address table, index, address, bits
    li t5, \address
    write_entry \table, \index, \bits
.endm

// Maps a page, forgets every translation, and leaves its address in s1.
.macro use_page index, symbol, bits
    map leaves, \index, \symbol, \bits
    sfence.vma
    li s1, PAGE(\index)
.endm

.macro expect_entry table, index, mask, value
    ld t5, \table + 8 * (\index)
    andi t5, t5, \mask
    expect t5, \value
.endm

.macro use_root table
    lla t5, \table
    srli t5, t5, 12
    li t6, SV39
    or t5, t5, t6
    csrw satp, t5
.endm

.macro start_paging
    open_pmp
    map root, 0, middle, V
    map root, 511, middle, V
    map middle, 0, leaves, V
    map middle, 511, leaves, V
    map_address root, 1, TANDEM_RAM, ALL|U
    map_address root, 2, TANDEM_RAM, ALL
    li s6, -GIGAPAGE(1)
    use_root root
    sfence.vma
.endm

    .pushsection .bss
    .irp table, root, middle, leaves
    .balign 4096
\table:
    .skip 4096
    .endr
    .popsection
