// The control and status registers.
#ifndef MODEL_ISA_CSR_H
#define MODEL_ISA_CSR_H

#include "tandem/machine.h"

// clang-format off
#define CSR_LIST(CSR) \
    CSR(fflags, 0x001) CSR(frm, 0x002) CSR(fcsr, 0x003) \
    CSR(mstatus, 0x300) CSR(misa, 0x301) CSR(mie, 0x304) CSR(mtvec, 0x305) \
    CSR(mcountinhibit, 0x320) \
    CSR(mscratch, 0x340) CSR(mepc, 0x341) CSR(mcause, 0x342) CSR(mtval, 0x343) CSR(mip, 0x344) \
    CSR(mcycle, 0xb00) CSR(minstret, 0xb02) CSR(cycle, 0xc00) CSR(time, 0xc01) CSR(instret, 0xc02) \
    CSR(mvendorid, 0xf11) CSR(marchid, 0xf12) CSR(mimpid, 0xf13) CSR(mhartid, 0xf14) \
    CSR(mconfigptr, 0xf15)
// clang-format on

enum {
#define CSR(name, number) CSR_##name = (number),
    CSR_LIST(CSR)
#undef CSR
};

static inline bool csr_is_read_only(unsigned number) {
    return number >> 10 == 3;
}

static inline bool csr_is_float(unsigned number) {
    return number >= CSR_fflags && number <= CSR_fcsr;
}

// Writes a CSR that exists, as an instruction retiring in the present cycle does. Returns the value
// that it then holds.
uint64_t csr_write(tandem_machine_t *machine, unsigned number, uint64_t value);

const char *csr_missing_extension(const tandem_config_t *config, unsigned number);

#endif
