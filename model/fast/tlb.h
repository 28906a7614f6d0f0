// The two TLBs. They may be stale, so the ISA model is given their addresses and does not walk.
#ifndef MODEL_FAST_TLB_H
#define MODEL_FAST_TLB_H

#include "isa/mmu.h"

enum { MOST_TLB_ENTRIES = 256 };
#define NO_PAGE UINT64_MAX

typedef struct {
    uint64_t tags[MOST_TLB_ENTRIES]; // each entry's virtual address, or NO_PAGE
    page_t pages[MOST_TLB_ENTRIES];
} tlb_t;

typedef struct {
    uint32_t entries; // in each; zero without ext_s
    tlb_t fetch, data;
} tlbs_t;

static inline void tlbs_empty(tlbs_t *tlbs) {
    for (unsigned i = 0; i < tlbs->entries; i++)
        tlbs->fetch.tags[i] = tlbs->data.tags[i] = NO_PAGE;
}

static inline unsigned tlb_index(const tlbs_t *tlbs, uint64_t addr) {
    return addr >> PAGE_SHIFT & (tlbs->entries - 1);
}

static inline void tlb_fill(tlbs_t *tlbs, access_t access, uint64_t addr, page_t page) {
    tlb_t *tlb = access == ACCESS_FETCH ? &tlbs->fetch : &tlbs->data;
    tlb->tags[tlb_index(tlbs, addr)] = addr - addr % PAGE_BYTES;
    tlb->pages[tlb_index(tlbs, addr)] = page;
}

// Makes `addr` physical, unless the access neither bypasses nor hits.
ALWAYS_INLINE bool tlb_translate(const tlbs_t *tlbs, const hart_t *hart, access_t access,
                                 uint64_t *addr) {
    if (!tlbs->entries || (mmu_is_off(hart, access) && !(*addr >> 32))) return true;
    const tlb_t *tlb = access == ACCESS_FETCH ? &tlbs->fetch : &tlbs->data;
    const unsigned index = tlb_index(tlbs, *addr);
    if (UNLIKELY(tlb->tags[index] != *addr - *addr % PAGE_BYTES ||
                 !page_allows(hart, &tlb->pages[index], access)))
        return false;
    *addr = page_address(&tlb->pages[index], *addr);
    return true;
}

#endif
