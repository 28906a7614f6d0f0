// Which bits of the privileged CSRs exist, as docs/full.md gives them.
#include "privileged.inc"

#define XL (0xa<<32)
#define FLOAT_STATE ((1<<63)|FS)
#define S_STATUS (SIE|SPIE|SPP|SUM|MXR)

.macro keeps_status csr, written, read
    li a0, \written
    csrrw a1, \csr, a0
    csrrw a0, \csr, a1
    li a1, ~FLOAT_STATE
    and a0, a0, a1
    expect a0, \read
.endm

    begin
    expect_bits mstatus, ~FLOAT_STATE, XL
    expect_bits misa, MISA_S, MISA_S
    expect_csr menvcfg, ADUE
    expect_csr stimecmp, -1
    .irp csr, medeleg, mideleg, satp, pmpcfg0, pmpaddr0, pmpaddr7
    expect_csr \csr, 0
    .endr

    keeps_status mstatus, -1, XL|S_STATUS|MIE|MPIE|MPP|MPRV|TVM|TW|TSR
    keeps_status sstatus, -1, (2<<32)|S_STATUS
    keeps_status mstatus, 1<<11, XL|(1<<11)
    set_mpp MACHINE
    keeps_status mstatus, 2<<11, XL
    csrw sstatus, zero
    expect_bits mstatus, MPP, MPP

    .irp csr, mtvec, stvec
    keeps \csr, -1, -3
    keeps \csr, 0x0000008000000000, 0xffffff8000000000
    keeps \csr, 0xffffff7ffffffff1, 0x0000007ffffffff1
    .endr
    keeps medeleg, -1, 0xb3fe
    keeps mideleg, -1, 0x222
    keeps mie, -1, 0xaaa
    keeps mip, -1, 0x222
    keeps mcause, -1, INTERRUPT|15
    keeps scause, -1, INTERRUPT|15
    keeps sepc, -1, -2
    keeps stval, -1, -1
    keeps sscratch, -1, -1
    keeps mcounteren, -1, 0x1f
    keeps scounteren, -1, 0x1f
    keeps menvcfg, -1, STCE|ADUE|1
    keeps senvcfg, -1, 1
    keeps stimecmp, 0x123456789abcdef0, 0x123456789abcdef0

    // sie and sip show what is delegated, and S can raise only its software interrupt.
    keeps sie, -1, 0
    keeps sip, -1, 0
    csr_put mideleg, 0x202
    keeps sie, -1, 0x202
    keeps sip, -1, 0x002
    csr_put mie, -1
    csr_put mip, -1
    expect_csr sie, 0x202
    expect_csr sip, 0x202
    csrw sie, zero
    csrw sip, zero
    expect_csr mie, 0x8a8
    expect_csr mip, 0x220

    keeps satp, 0x8fffffffffffffff, 0x80000000000fffff
    csr_put satp, 0x8000000000012345
    .irp mode, 1, 9, 10, 15
    keeps satp, \mode<<60, 0x8000000000012345
    .endr

    // The low bits of a PMP address follow its mode, and one of them is kept meanwhile.
    csr_put pmpaddr0, -1
    expect_csr pmpaddr0, 0xfffffc00
    csr_put pmpcfg0, NAPOT
    expect_csr pmpaddr0, 0xffffffff
    keeps pmpaddr0, 0x400, 0x5ff
    csr_put pmpcfg0, TOR
    expect_csr pmpaddr0, 0xfffffc00
    keeps pmpcfg0, 0x7f7f7f7f7f7f7f7f, 0x1f1f1f1f1f1f1f1f
    keeps pmpcfg0, TOR|PMP_W|PMP_X, TOR|PMP_X
    keeps pmpcfg0, NA4|PMP_R, NAPOT|PMP_R
    .irp csr, pmpcfg2, pmpcfg14, pmpaddr8, pmpaddr63
    keeps \csr, -1, 0
    .endr

    // Those of RV32 and of the hypervisor, and near misses.
    absent 0x3a1, 0x3af, 0x3f0, 0x31a, 0x15d, 0x102, 0x145, 0x181, 0x280, 0x600
    pass
