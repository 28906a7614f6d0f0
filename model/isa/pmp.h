// Physical memory protection. Its grain is a page, so one answer serves a whole page.
#ifndef MODEL_ISA_PMP_H
#define MODEL_ISA_PMP_H

#include "isa/decode.h"

enum { PMP_ENTRIES = 8 };
enum { PMP_R = 1, PMP_W = 2, PMP_X = 4, PMP_LOCKED = 0x80 };

typedef struct {
    uint64_t config; // a byte for each entry
    uint32_t address[PMP_ENTRIES];
} pmp_t;

#define PMP_IN_EACH_ENTRY(bits) (UINT64_C(0x0101010101010101) * (bits))

static inline bool pmp_any_locked(const pmp_t *pmp) {
    return pmp->config & PMP_IN_EACH_ENTRY(PMP_LOCKED);
}

static inline unsigned pmp_right(access_t access) {
    return access == ACCESS_FETCH ? PMP_X : access == ACCESS_LOAD ? PMP_R : PMP_W;
}

// PMP_R, PMP_W and PMP_X for a physical address, in M mode or in the others.
unsigned pmp_rights(const pmp_t *pmp, uint64_t addr, bool for_machine);

// For a CSR of which csr_is_pmp holds. False if RV64 has no such CSR.
bool pmp_read(const pmp_t *pmp, unsigned number, uint64_t *value);
void pmp_write(pmp_t *pmp, unsigned number, uint64_t value);

#endif
