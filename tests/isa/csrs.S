// The CSR instructions, and which CSRs and bits exist.
#include "check.inc"

    begin
    thrice
    li a0, 0xf0f0f0f0f0f0f0f0
    li a1, 0x0ff00ff00ff00ff0
    csrw mscratch, a0
    csrrs a2, mscratch, a1
    csrrc a3, mscratch, a0
    csrrw a1, mscratch, a1
    csrrwi a4, mscratch, 0x15
    csrrsi a5, mscratch, 0x0c
    csrrci a6, mscratch, 0x11
    csrrw a7, mscratch, zero
    expect_same a2, a0
    expect a3, 0xfff0fff0fff0fff0
    expect a1, 0x0f000f000f000f00
    expect a4, 0x0ff00ff00ff00ff0
    expect a5, 0x15
    expect a6, 0x1d
    expect a7, 0x0c
    expect_csr mscratch, 0
    end_thrice

    expect_csr mie, 0
    expect_status 0
    if_any MISA_F|MISA_S, 1f
    keeps mstatus, -1, MPP | MPIE | MIE
    // Modes that do not exist read back as M.
    .irp mode, 0, 1, 2
    keeps mstatus, \mode << 11, MPP
    .endr
1:  keeps mepc, -1, -2
    keeps mtval, -1, -1
    keeps mtvec, 0x87654320, 0x87654320
    keeps mtvec, 0x87654321, 0x87654321
    keeps mcause, 0x800000000000000b, 0x800000000000000b
    li a0, -1
    li a1, TANDEM_MTIMECMP
    sd a0, 0(a1)
    if_any MISA_S, 1f
    keeps mie, -1, 0x888
    keeps mip, -1, 0
1:

#ifdef __riscv_atomic
#define MISA_A 1
#else
#define MISA_A 0
#endif
    // RV64IMC, and perhaps B, F and S.
    csrw misa, zero
    csrr a0, misa
    li a1, ~(2 | MISA_F | MISA_S)
    and a0, a0, a1
    expect a0, 0x8000000000001104 | MISA_A
    expect_csr mhartid, 0

    // Naming a source register is a write even if it holds zero; x0 and an immediate 0 are not.
    li a1, 0
    .irp csr, mvendorid, marchid, mimpid, mhartid, 0xf15, cycle, time, instret
    csrrs a0, \csr, zero
    csrrc a0, \csr, zero
    csrrsi a0, \csr, 0
    csrrci a0, \csr, 0
    li a0, 77
    traps ILLEGAL, csrrw a0, \csr, zero
    traps ILLEGAL, csrrwi a0, \csr, 0
    traps ILLEGAL, csrrs a0, \csr, a1
    traps ILLEGAL, csrrc a0, \csr, a1
    traps ILLEGAL, csrrsi a0, \csr, 1
    expect a0, 77
    .endr

    // Those of other modes, extensions and RV32, and near misses of mscratch, do not exist.
    absent 0x000, 0x240, 0x310, 0x321, 0x345, 0x348, 0x740, 0x7b0, 0xb01, 0xb40, 0xb80, 0xc80, \
        0xf10, 0xfff
    if_any MISA_F, 1f
    absent 0x003
1:  if_any MISA_S, 1f
    absent 0x100, 0x140, 0x180, 0x302, 0x303, 0x306
1:  expect_csr mscratch, 0
    pass
