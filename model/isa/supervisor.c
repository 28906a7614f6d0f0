// The CSRs that ext_s adds.
#include "isa/csr.h"
#include "isa/soft_tlb.h"

enum { DELEGABLE_EXCEPTIONS = 0xb3fe, COUNTER_TIME = 1, SATP_MODE_SHIFT = 60 };
enum {
    SSTATUS_WRITABLE =
        MSTATUS_SIE | MSTATUS_SPIE | MSTATUS_SPP | MSTATUS_FS | MSTATUS_SUM | MSTATUS_MXR
};

bool supervisor_read(const tandem_machine_t *machine, unsigned number, uint64_t *value) {
    const hart_t *hart = &machine->hart;
    switch (number) {
    case CSR_sstatus:
        *value = csr_mstatus(machine) & (SSTATUS_WRITABLE | MSTATUS_UXL_64 | MSTATUS_SD);
        break;
    case CSR_sie: *value = hart->mie & hart->mideleg; break;
    case CSR_stvec: *value = hart->stvec; break;
    case CSR_scounteren: *value = hart->scounteren; break;
    case CSR_senvcfg: *value = hart->senvcfg; break;
    case CSR_sscratch: *value = hart->sscratch; break;
    case CSR_sepc: *value = hart->sepc; break;
    case CSR_scause: *value = hart->scause; break;
    case CSR_stval: *value = hart->stval; break;
    case CSR_sip: *value = hart->mip & hart->mideleg; break;
    case CSR_stimecmp: *value = machine->devices.clint.stimecmp; break;
    case CSR_satp: *value = hart->satp; break;
    case CSR_medeleg: *value = hart->medeleg; break;
    case CSR_mideleg: *value = hart->mideleg; break;
    case CSR_mcounteren: *value = hart->mcounteren; break;
    case CSR_menvcfg: *value = hart->menvcfg; break;
    default: return csr_is_pmp(number) && pmp_read(&hart->pmp, number, value);
    }
    return true;
}

static uint64_t merge(uint64_t old, uint64_t value, uint64_t mask) {
    return (old & ~mask) | (value & mask);
}

static void write_pending(hart_t *hart, uint64_t value, uint64_t mask) {
    hart->mip_written = merge(hart->mip_written, value, mask);
    hart_set_lines(hart, hart->lines);
}

static void write_satp(hart_t *hart, uint64_t value) {
    if ((value & ~SATP_SV39) >> SATP_MODE_SHIFT == 0) hart->satp = value & (SATP_SV39 | SATP_PPN);
}

void supervisor_write(tandem_machine_t *machine, unsigned number, uint64_t value) {
    hart_t *hart = &machine->hart;
    const uint32_t counters = (1U << (COUNTER_FIRST_HPM + machine->config.hpm_counters)) - 1;
    if (number == CSR_satp || csr_is_pmp(number)) soft_tlb_empty(machine);
    switch (number) {
    case CSR_sstatus:
        csr_set_mstatus(machine, merge(hart->mstatus, value, SSTATUS_WRITABLE));
        break;
    case CSR_sie: hart->mie = merge(hart->mie, value, hart->mideleg); break;
    case CSR_stvec: hart->stvec = sext(value, VECTOR_BITS) & ~UINT64_C(2); break;
    case CSR_scounteren: hart->scounteren = value & counters; break;
    case CSR_senvcfg: hart->senvcfg = value & ENVCFG_FIOM; break;
    case CSR_sscratch: hart->sscratch = value; break;
    case CSR_sepc: hart->sepc = value & ~UINT64_C(1); break;
    case CSR_scause: hart->scause = value & CAUSE_BITS; break;
    case CSR_stval: hart->stval = value; break;
    case CSR_sip: write_pending(hart, value, hart->mideleg & MIP_S_SOFTWARE); break;
    case CSR_stimecmp:
        machine->devices.clint.stimecmp = value;
        machine->devices.next_change = earlier(machine->devices.next_change, hart->cycle + 1);
        break;
    case CSR_satp: write_satp(hart, value); break;
    case CSR_medeleg: hart->medeleg = value & DELEGABLE_EXCEPTIONS; break;
    case CSR_mideleg: hart->mideleg = value & MIP_SUPERVISOR; break;
    case CSR_mcounteren: hart->mcounteren = value & counters; break;
    case CSR_menvcfg:
        hart->menvcfg = value & (ENVCFG_STCE | ENVCFG_ADUE | ENVCFG_FIOM);
        hart_set_lines(hart, hart->lines);
        break;
    case CSR_mip: write_pending(hart, value, MIP_SUPERVISOR & ~hart_compared_bit(hart)); break;
    default:
        if (csr_is_pmp(number)) pmp_write(&hart->pmp, number, value);
    }
}

bool csr_mode_allows(const hart_t *hart, unsigned number) {
    if (hart->mode == TANDEM_MODE_MACHINE) return true;
    if (hart->mode < field(number, 9, 8)) return false;
    const uint32_t counters =
        hart->mode == TANDEM_MODE_USER ? hart->mcounteren & hart->scounteren : hart->mcounteren;
    if (number - CSR_cycle < COUNTERS) return counters >> (number - CSR_cycle) & 1;
    if (number == CSR_stimecmp) return counters >> COUNTER_TIME & 1 && hart->menvcfg & ENVCFG_STCE;
    return number != CSR_satp || !(hart->mstatus & MSTATUS_TVM);
}
