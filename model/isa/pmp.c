#include "isa/pmp.h"

#include "isa/csr.h"

enum { OFF = 0x00, TOR = 0x08, NA4 = 0x10, NAPOT = 0x18, MATCHING = 0x18 };
enum { ALL_RIGHTS = PMP_R | PMP_W | PMP_X };

// An address register counts words. In NAPOT, the highest bit within the grain tells 4 KiB from
// more.
enum { WITHIN_GRAIN = 0x3ff, NOT_KEPT = WITHIN_GRAIN >> 1 };

static unsigned config_of(const pmp_t *pmp, unsigned entry) {
    return entry < PMP_ENTRIES ? (uint8_t)(pmp->config >> 8 * entry) : 0;
}

static uint64_t boundary(const pmp_t *pmp, unsigned entry) {
    return pmp->address[entry] & ~WITHIN_GRAIN;
}

static uint64_t address_of(const pmp_t *pmp, unsigned entry) {
    const bool napot = (config_of(pmp, entry) & MATCHING) == NAPOT;
    return napot ? pmp->address[entry] | NOT_KEPT : boundary(pmp, entry);
}

static bool matches(const pmp_t *pmp, unsigned entry, uint64_t word) {
    const uint64_t address = address_of(pmp, entry);
    switch (config_of(pmp, entry) & MATCHING) {
    case TOR: return word < address && (entry == 0 || word >= boundary(pmp, entry - 1));
    case NAPOT: return !((word ^ address) & ~(address ^ (address + 1)));
    default: return false;
    }
}

unsigned pmp_rights(const pmp_t *pmp, uint64_t addr, bool for_machine) {
    for (unsigned entry = 0; entry < PMP_ENTRIES; entry++) {
        if (!matches(pmp, entry, addr / 4)) continue;
        const unsigned config = config_of(pmp, entry);
        return for_machine && !(config & PMP_LOCKED) ? ALL_RIGHTS : config & ALL_RIGHTS;
    }
    return for_machine ? ALL_RIGHTS : 0;
}

bool pmp_read(const pmp_t *pmp, unsigned number, uint64_t *value) {
    if (number < CSR_PMPADDR && number % 2) return false;
    const unsigned entry = number - CSR_PMPADDR;
    *value = number == CSR_PMPCFG ? pmp->config : entry < PMP_ENTRIES ? address_of(pmp, entry) : 0;
    return true;
}

static uint64_t legal_config(unsigned config) {
    config &= PMP_LOCKED | MATCHING | ALL_RIGHTS;
    if (!(config & PMP_R)) config &= ~PMP_W;
    return config & NA4 ? config | NAPOT : config;
}

static bool address_is_locked(const pmp_t *pmp, unsigned entry) {
    return config_of(pmp, entry) & PMP_LOCKED ||
           (config_of(pmp, entry + 1) & (PMP_LOCKED | MATCHING)) == (PMP_LOCKED | TOR);
}

void pmp_write(pmp_t *pmp, unsigned number, uint64_t value) {
    for (unsigned entry = 0; entry < PMP_ENTRIES; entry++) {
        const unsigned old = config_of(pmp, entry);
        if (number == CSR_PMPCFG && !(old & PMP_LOCKED))
            pmp->config ^= (old ^ legal_config(value >> 8 * entry)) << 8 * entry;
        if (number == CSR_PMPADDR + entry && !address_is_locked(pmp, entry))
            pmp->address[entry] = value & ~NOT_KEPT;
    }
}
