// What the tests of ext_s share. They check in M mode, and visit the other modes for a few
// instructions at a time.
//
// s6 holds the distance to the addresses at which U mode sees the program.
#include "../check.inc"

#define USER 0
#define SUPERVISOR 1
#define MACHINE 3

#define USER_ECALL 8
#define FETCH_PAGE_FAULT 12
#define LOAD_PAGE_FAULT 13
#define STORE_PAGE_FAULT 15
#define INTERRUPT (1<<63)

#define S_SOFTWARE 1
#define M_SOFTWARE 3
#define S_TIMER 5
#define M_TIMER 7
#define S_EXTERNAL 9

    .equ SIE, 1<<1
    .equ SPIE, 1<<5
    .equ SPP, 1<<8
    .equ SUM, 1<<18
    .equ MXR, 1<<19
    .equ TVM, 1<<20
    .equ TW, 1<<21
    .equ TSR, 1<<22

#define ADUE (1<<61)
#define STCE (1<<63)

#define PMP_R 1
#define PMP_W 2
#define PMP_X 4
#define PMP_RWX 7
#define TOR 0x08
#define NA4 0x10
#define NAPOT 0x18
#define LOCKED 0x80
#define LAST_ENTRY_OPEN ((NAPOT|PMP_RWX)<<56)

.macro csr_put csr, value
    li t6, \value
    csrw \csr, t6
.endm

.macro csr_set csr, bits
    li t6, \bits
    csrs \csr, t6
.endm

.macro csr_clear csr, bits
    li t6, \bits
    csrc \csr, t6
.endm

.macro expect_bits csr, mask, value
    csrr t5, \csr
    li t6, \mask
    and t5, t5, t6
    expect t5, \value
.endm

.macro set_mpp mode
    csr_clear mstatus, MPP
    csr_set mstatus, (\mode)<<11
.endm

// The lower modes may touch nothing until a PMP entry lets them.
.macro open_pmp
    csr_put pmpaddr7, -1
    csr_put pmpcfg0, LAST_ENTRY_OPEN
.endm

// Runs some code in a mode, then an ecall. The first trap to M must have this cause. Leaves mepc in
// s9 and mtval in s10.
.macro ends_with mode, cause, code
    lla s7, .Lback\@
    csrrw s7, mtvec, s7
    set_mpp \mode
    lla t6, 92f
    .if \mode == USER
    add t6, t6, s6
    .endif
    csrw mepc, t6
    mret
92: \code
93: ecall
    .balign 4
.Lback\@:
    csrw mtvec, s7
    csrr s8, mcause
    csrr s9, mepc
    csrr s10, mtval
    expect s8, \cause
.endm

.macro expect_epc mode, label
    .if \mode == USER
    sub s9, s9, s6
    .endif
    expect_address s9, \label
.endm

.macro works mode, code
    ends_with \mode, (USER_ECALL+\mode), "\code"
    expect_epc \mode, 93b
.endm

.macro refused mode, cause, instruction
    ends_with \mode, \cause, "\instruction"
    expect_epc \mode, 92b
.endm

// An access to the address in s1, which works if the cause is 0.
.macro access mode, cause, instruction
    .if \cause
    refused \mode, \cause, "\instruction"
    expect_same s10, s1
    .else
    works \mode, "\instruction"
    .endif
.endm

// A call to the address in s1, likewise.
.macro fetch mode, cause
    .if \cause
    ends_with \mode, \cause, "jalr s1"
    expect_same s9, s1
    expect_same s10, s1
    .else
    works \mode, "jalr s1"
    .endif
.endm

// Every kind of access to the address in s1, which holds a return. None changes it.
.macro accesses mode, load_cause, store_cause, fetch_cause
    li a1, RETURN
    access \mode, \load_cause, "lw a0, 0(s1)"
    access \mode, \load_cause, "lr.w a0, (s1)"
    access \mode, \store_cause, "sw a1, 0(s1)"
#ifndef QEMU
    // QEMU 7.2 does not translate an sc that fails, and may give an AMO the load's cause.
    access \mode, \store_cause, "sc.w a0, a1, (s1)"
    access \mode, \store_cause, "amoor.w a0, a1, (s1)"
#endif
    fetch \mode, \fetch_cause
.endm

    .equ RETURN, 0x00008067

// Four pages for the tests' own use. Each begins with a return, and has its number 8 bytes on.
    .pushsection .data
    .balign 8192
    .irp number, 0, 1, 2, 3
    .balign 4096
frame\number:
    .8byte RETURN, \number
    .endr
    .balign 4096
    .popsection
