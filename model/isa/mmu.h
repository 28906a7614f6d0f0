// Sv39 and PMP: from a virtual address to a page and its rights. Nothing here keeps state, so a
// model with a TLB can hold a page_t for as long as its hardware would.
#ifndef MODEL_ISA_MMU_H
#define MODEL_ISA_MMU_H

#include "machine_state.h"

enum { PAGE_SHIFT = 12, PAGE_BYTES = 1 << PAGE_SHIFT, WALK_LEVELS = 3 };

enum {
    PTE_V = 1 << 0,
    PTE_R = 1 << 1,
    PTE_W = 1 << 2,
    PTE_X = 1 << 3,
    PTE_U = 1 << 4,
    PTE_A = 1 << 6,
    PTE_D = 1 << 7,
};

typedef enum { FAULT_NONE, FAULT_ACCESS, FAULT_PAGE } fault_t;

// 4 KiB, also of a superpage.
typedef struct {
    uint32_t frame; // its physical address
    uint8_t rights; // the low byte of the leaf after any update; R, W, X and D if not `paged`
    uint8_t pmp;    // PMP_R, PMP_W and PMP_X, for the privilege that it was looked up with
    bool paged;
    bool for_machine; // that privilege was M
} page_t;

typedef struct {
    unsigned reads; // the levels reached
    uint64_t pte_addr[WALK_LEVELS];
    bool updates; // the last entry read is to become `new_pte`, even if the page then faults
    uint64_t new_pte;
    bool refused; // the last of those steps is an access fault that does not reach the cache
    fault_t fault;
    page_t page; // if there is no fault
} walk_t;

static inline unsigned access_privilege(const hart_t *hart, access_t access) {
    return access != ACCESS_FETCH && hart->mstatus & MSTATUS_MPRV ? hart_mpp(hart) : hart->mode;
}

// Whether every address is its own physical address, with no check.
static inline bool mmu_is_off(const hart_t *hart, access_t access) {
    return access_privilege(hart, access) == TANDEM_MODE_MACHINE && !pmp_any_locked(&hart->pmp);
}

// The part of page_allows that the page table decides, A and D aside.
static inline bool leaf_allows(const hart_t *hart, unsigned pte, access_t access) {
    const bool user = access_privilege(hart, access) == TANDEM_MODE_USER;
    const bool may_touch_user = user || (access != ACCESS_FETCH && hart->mstatus & MSTATUS_SUM);
    if (pte & PTE_U ? !may_touch_user : user) return false;
    if (access == ACCESS_LOAD) return pte & (hart->mstatus & MSTATUS_MXR ? PTE_R | PTE_X : PTE_R);
    return pte & (access == ACCESS_STORE ? PTE_W : PTE_X);
}

// Whether the hart, as it now is, can make an access with no walk.
static inline bool page_allows(const hart_t *hart, const page_t *page, access_t access) {
    return page->for_machine == (access_privilege(hart, access) == TANDEM_MODE_MACHINE) &&
           (!page->paged || leaf_allows(hart, page->rights, access)) &&
           (access != ACCESS_STORE || page->rights & PTE_D) && page->pmp & pmp_right(access);
}

static inline uint64_t page_address(const page_t *page, uint64_t addr) {
    return page->frame | addr % PAGE_BYTES;
}

// Changes nothing.
walk_t mmu_walk(const tandem_machine_t *machine, uint64_t addr, access_t access);

// Makes a walk's update of A and D, if it has one that is not refused.
void mmu_update(tandem_machine_t *machine, const walk_t *walk);

// A walk and its update, for an engine with no TLB. Makes `addr` physical unless there is a fault.
fault_t mmu_translate(tandem_machine_t *machine, uint64_t *addr, access_t access);

typedef fault_t translator_t(tandem_machine_t *machine, uint64_t *addr, access_t access);

// The instruction at `pc`, or the fault that fetching it raises.
insn_t mmu_fetch(tandem_machine_t *machine, uint64_t pc, translator_t *translate);

// The same for an onlooker, who needs no rights and changes nothing.
insn_t mmu_peek_instruction(tandem_machine_t *machine, uint64_t pc);

#endif
