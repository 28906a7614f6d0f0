// The isa engine's translations. They never go stale, so sfence.vma has nothing to do: a store to a
// page table entry that one of them came from drops them all.
#ifndef MODEL_ISA_SOFT_TLB_H
#define MODEL_ISA_SOFT_TLB_H

#include "isa/mmu.h"

// A table for each kind of access in each context, so that a trap or a change of SUM loses nothing.
enum { CONTEXT_SUM = 2, CONTEXTS = 4 }; // the others are the modes
enum { SOFT_TABLE_PAGES = 1024, SOFT_PAGES = CONTEXTS * ACCESS_NONE * SOFT_TABLE_PAGES };

// A page of memory to which the access is allowed.
typedef struct {
    uint64_t key;    // zero if empty
    uint32_t offset; // in the machine's memory
    uint32_t frame;
} soft_page_t;

typedef struct {
    soft_page_t pages[SOFT_PAGES];
    uint16_t filled[SOFT_PAGES]; // emptying costs no more than filling did
    unsigned fills;
} soft_tlb_t;

static inline soft_page_t *soft_table(soft_tlb_t *tlb, const hart_t *hart, access_t access) {
    unsigned context = access_privilege(hart, access);
    if (context == TANDEM_MODE_SUPERVISOR && access != ACCESS_FETCH && hart->mstatus & MSTATUS_SUM)
        context = CONTEXT_SUM;
    return &tlb->pages[(size_t)(context * ACCESS_NONE + access) * SOFT_TABLE_PAGES];
}

ALWAYS_INLINE soft_page_t *soft_page(soft_page_t *table, uint64_t addr) {
    return &table[addr / PAGE_BYTES % SOFT_TABLE_PAGES];
}

// The same for all aligned accesses to a page. That of a misaligned one matches no page.
ALWAYS_INLINE uint64_t soft_key(uint64_t addr, unsigned size) {
    return ~addr | (PAGE_BYTES - (1U << size));
}

// Adds the page of an access, unless that would fault, set A or D, not reach memory, or hide
// a load from a watchpoint.
bool soft_tlb_fill(tandem_machine_t *machine, uint64_t addr, access_t access);

void soft_tlb_empty(tandem_machine_t *machine);

// As mmu_translate.
fault_t soft_tlb_translate(tandem_machine_t *machine, uint64_t *addr, access_t access);

#endif
