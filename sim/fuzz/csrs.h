// The CSRs that the generator names, and their bits.
#ifndef SIM_FUZZ_CSRS_H
#define SIM_FUZZ_CSRS_H

#include <stdint.h>

enum { FFLAGS = 1, FRM, FCSR };
enum { SSTATUS = 0x100, SIE = 0x104, STVEC, SCOUNTEREN, SENVCFG = 0x10a };
enum { SSCRATCH = 0x140, SEPC, SCAUSE, STVAL, SIP, STIMECMP = 0x14d, SATP = 0x180 };
enum { MSTATUS = 0x300, MISA, MEDELEG, MIDELEG, MIE, MTVEC, MCOUNTEREN, MENVCFG = 0x30a };
enum { MCOUNTINHIBIT = 0x320, MSCRATCH = 0x340, MEPC, MCAUSE, MTVAL, MIP };
enum { PMPCFG0 = 0x3a0, PMPADDR0 = 0x3b0, PMPADDR7 = PMPADDR0 + 7 };
enum { MCYCLE = 0xb00, CYCLE = 0xc00, TIME, MVENDORID = 0xf11 };

enum {
    STATUS_SIE = 1 << 1,
    STATUS_MIE = 1 << 3,
    STATUS_SPIE = 1 << 5,
    STATUS_MPIE = 1 << 7,
    STATUS_SPP = 1 << 8,
    STATUS_MPP_LOW = 1 << 11,
    STATUS_MPP = 3 << 11,
    STATUS_FS_LOW = 1 << 13,
    STATUS_FS = 3 << 13,
    STATUS_MPRV = 1 << 17,
    STATUS_SUM = 1 << 18,
    STATUS_MXR = 1 << 19,
    STATUS_TVM = 1 << 20,
    STATUS_TW = 1 << 21,
    STATUS_TSR = 1 << 22,
};

#define ENVCFG_ADUE (UINT64_C(1) << 61)
#define ENVCFG_STCE (UINT64_C(1) << 63)

// In mip and mie. Those of S mode are two places lower.
enum { SOFTWARE_LINE = 0x8, TIMER_LINE = 0x80, EXTERNAL_LINE = 0x800 };
enum { MACHINE_LINES = 0x888, SUPERVISOR_LINES = 0x222 };

enum { FETCH_FAULT = 1, BREAKPOINT = 3, SUPERVISOR_ECALL = 9, FETCH_PAGE_FAULT = 12 };

#endif
