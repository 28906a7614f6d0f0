// The control and status registers.
#ifndef MODEL_ISA_CSR_H
#define MODEL_ISA_CSR_H

#include "isa/hart.h"
#include "tandem/machine.h"

// clang-format off
#define CSR_LIST(CSR) \
    CSR(fflags, 0x001) CSR(frm, 0x002) CSR(fcsr, 0x003) \
    CSR(mstatus, 0x300) CSR(misa, 0x301) CSR(mie, 0x304) CSR(mtvec, 0x305) \
    CSR(mcountinhibit, 0x320) \
    CSR(mscratch, 0x340) CSR(mepc, 0x341) CSR(mcause, 0x342) CSR(mtval, 0x343) CSR(mip, 0x344) \
    CSR(mcycle, 0xb00) CSR(minstret, 0xb02) CSR(cycle, 0xc00) CSR(time, 0xc01) CSR(instret, 0xc02) \
    CSR(mvendorid, 0xf11) CSR(marchid, 0xf12) CSR(mimpid, 0xf13) CSR(mhartid, 0xf14) \
    CSR(mconfigptr, 0xf15) \
    CSR(medeleg, 0x302) CSR(mideleg, 0x303) CSR(mcounteren, 0x306) CSR(menvcfg, 0x30a) \
    CSR(sstatus, 0x100) CSR(sie, 0x104) CSR(stvec, 0x105) CSR(scounteren, 0x106) \
    CSR(senvcfg, 0x10a) CSR(sscratch, 0x140) CSR(sepc, 0x141) CSR(scause, 0x142) CSR(stval, 0x143) \
    CSR(sip, 0x144) CSR(stimecmp, 0x14d) CSR(satp, 0x180)
// clang-format on

enum {
#define CSR(name, number) CSR_##name = (number),
    CSR_LIST(CSR)
#undef CSR
};

enum { CSR_PMPCFG = 0x3a0, CSR_PMPADDR = 0x3b0, CSR_PMP_END = 0x3f0 };

static inline bool csr_is_pmp(unsigned number) {
    return number >= CSR_PMPCFG && number < CSR_PMP_END;
}

// Setting or clearing bits is a write unless the source field is zero, whatever the source holds.
static inline bool insn_writes_csr(const insn_t *insn) {
    return insn->op == OP_csrrw || insn->op == OP_csrrwi || field(insn->bits, 19, 15);
}

static inline bool csr_is_read_only(unsigned number) {
    return number >> 10 == 3;
}

static inline bool csr_is_float(unsigned number) {
    return number >= CSR_fflags && number <= CSR_fcsr;
}

// Writes a CSR that exists, as an instruction retiring in the present cycle does. Returns the value
// that it then holds.
uint64_t csr_write(tandem_machine_t *machine, unsigned number, uint64_t value);

uint64_t csr_mstatus(const tandem_machine_t *machine);
void csr_set_mstatus(tandem_machine_t *machine, uint64_t value);

// supervisor.c. A write to a CSR that is not among its own does nothing.
bool supervisor_read(const tandem_machine_t *machine, unsigned number, uint64_t *value);
void supervisor_write(tandem_machine_t *machine, unsigned number, uint64_t value);
bool csr_mode_allows(const hart_t *hart, unsigned number);

const char *csr_missing_extension(const tandem_config_t *config, unsigned number);

#endif
