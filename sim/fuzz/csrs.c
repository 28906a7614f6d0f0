// Reads and writes of every CSR, and of numbers near them.
#include "sim/fuzz/generator.h"

static const uint32_t accesses[] = {MATCH_csrrw,  MATCH_csrrs,  MATCH_csrrc,
                                    MATCH_csrrwi, MATCH_csrrsi, MATCH_csrrci};

unsigned csr_of(privilege_t mode, unsigned machine_csr) {
    return mode == MACHINE ? machine_csr : machine_csr - MSTATUS + SSTATUS;
}

void set_enable(generator_t *g, bool enable) {
    const privilege_t mode = g->stretch.mode;
    emit(g, i_type(enable ? MATCH_csrrsi : MATCH_csrrci, ZERO,
                   mode == MACHINE ? STATUS_MIE : STATUS_SIE, csr_of(mode, MSTATUS)));
}

static unsigned any_known_csr(generator_t *g) {
    static const unsigned machine[] = {MSTATUS, MISA,   MIE,   MCOUNTINHIBIT, MSCRATCH, MSCRATCH,
                                       MEPC,    MCAUSE, MTVAL, MIP,           MIP,      MTVEC};
    static const unsigned supervisor[] = {SSTATUS, SIE,    STVEC, SCOUNTEREN, SENVCFG,  SSCRATCH,
                                          SEPC,    SCAUSE, STVAL, SIP,        STIMECMP, SATP};
    static const unsigned delegating[] = {MEDELEG, MIDELEG, MCOUNTEREN, MENVCFG, PMPCFG0};
    const unsigned kind = below(g, g->stretch.mode == MACHINE ? 8 : 24);
    if (kind < 3 || (!g->config->ext_s && chance(g, 90))) return ONE_OF(g, machine);
    if (kind < 5) return ONE_OF(g, delegating);
    if (kind == 5) return chance(g, 70) ? PMPADDR0 + below(g, 9) : PMPCFG0 + below(g, 0x51);
    return ONE_OF(g, supervisor);
}

static unsigned any_csr(generator_t *g) {
    static const unsigned blocks[] = {MCOUNTINHIBIT, MCYCLE, MCYCLE, CYCLE, CYCLE, MVENDORID - 1};
    const unsigned kind = below(g, 10), known = any_known_csr(g), block = ONE_OF(g, blocks);
    if (kind < 4) return known;
    if (kind < 8) return block + below(g, chance(g, 70) ? 6 : chance(g, 60) ? 12 : 32);
    return (kind == 8 ? known : block + 2) ^ 1 << below(g, 12);
}

// The bits on which the rest of the program relies.
static uint64_t guarded_bits(const generator_t *g, unsigned csr) {
    if (csr == MTVEC) return UINT64_MAX;
    if (!g->config->ext_s && !g->config->ext_fd) return 0;
    switch (csr) {
    case MSTATUS:
    case SSTATUS: return STATUS_MPRV | STATUS_SUM | STATUS_FS;
    case MENVCFG: return ENVCFG_ADUE;
    case STVEC: return g->stretch.mode == MACHINE ? 0 : UINT64_MAX;
    case SATP:
    case PMPCFG0:
    case PMPADDR7: return UINT64_MAX;
    default: return 0;
    }
}

// Claims a register for a random value without the bits of `mask`.
static unsigned claim_value_without(generator_t *g, uint64_t mask) {
    const unsigned value = claim(g);
    emit_constant(g, value, ~mask);
    emit(g, r_type(MATCH_and, value, value, any_source(g)));
    return value;
}

// What a counter holds is each machine's own, but not whether it may be read.
static void portable_access(generator_t *g) {
    const unsigned rd = any_destination(g), source = any_source(g);
    const unsigned kind = g->config->ext_s ? below(g, 3) : 0, csr = kind ? SSCRATCH : MSCRATCH;
    if (kind == 2)
        emit(g, i_type(MATCH_csrrs, ZERO, ZERO, CYCLE + below(g, 3)));
    else
        emit_result(g, i_type(ONE_OF(g, accesses), rd, source, csr), rd);
}

void csr_access(generator_t *g) {
    if (g->portable) {
        portable_access(g);
        return;
    }
    const unsigned csr = any_csr(g), rd = any_destination(g), source = any_source(g);
    const uint64_t guarded = guarded_bits(g, csr);
    if (guarded == UINT64_MAX || chance(g, 30)) {
        emit_result(g, i_type(chance(g, 70) ? MATCH_csrrs : MATCH_csrrci, rd, ZERO, csr), rd);
    } else if (guarded) {
        const unsigned value = claim_value_without(g, guarded);
        emit_result(g, i_type(chance(g, 50) ? MATCH_csrrs : MATCH_csrrc, rd, value, csr), rd);
        release(g, value);
    } else {
        emit_result(g, i_type(ONE_OF(g, accesses), rd, source, csr), rd);
    }
}

// A guarded CSR gets any value, and then its own again.
void csr_trial(generator_t *g) {
    static const unsigned guarded[] = {MTVEC, MSTATUS, SSTATUS, MENVCFG, PMPCFG0, PMPADDR7, SATP};
    const uint64_t locks = 0x8080808080808080;
    const unsigned csr = guarded[below(g, g->config->ext_s ? COUNT(guarded) : 2)];
    if (g->stretch.mode != MACHINE || (csr == SATP && !may_sweep(g))) return;
    set_enable(g, false);
    const unsigned value = claim_value_without(g, csr == PMPCFG0 ? locks : 0);
    emit(g, i_type(ONE_OF(g, accesses), value, value, csr));
    emit_result(g, i_type(MATCH_csrrw, value, value, csr), value);
    release(g, value);
    set_enable(g, true);
}
