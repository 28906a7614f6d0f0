#include "isa/blocks.h"

bool soft_tlb_fill(tandem_machine_t *machine, uint64_t addr, access_t access) {
    const walk_t walk = mmu_walk(machine, addr, access);
    const uint64_t offset =
        memory_locate(&machine->memory, walk.page.frame, access == ACCESS_STORE);
    const bool needs_mxr = access == ACCESS_LOAD && !(walk.page.rights & PTE_R);
    if (walk.fault || walk.updates || offset == NOT_MEMORY || needs_mxr) return false;

    soft_tlb_t *tlb = &machine->blocks->tlb;
    soft_page_t *page = soft_page(soft_table(tlb, &machine->hart, access), addr);
    if (!page->key) tlb->filled[tlb->fills++] = page - tlb->pages;
    *page = (soft_page_t){soft_key(addr, 0), offset, walk.page.frame};
    for (unsigned level = 0; level < walk.reads; level++)
        blocks_watch_word(machine, walk.pte_addr[level]);
    return true;
}

void soft_tlb_empty(tandem_machine_t *machine) {
    soft_tlb_t *tlb = &machine->blocks->tlb;
    while (tlb->fills)
        tlb->pages[tlb->filled[--tlb->fills]].key = 0;
}

fault_t soft_tlb_translate(tandem_machine_t *machine, uint64_t *addr, access_t access) {
    if (mmu_is_off(&machine->hart, access)) return mmu_translate(machine, addr, access);
    const soft_page_t *page =
        soft_page(soft_table(&machine->blocks->tlb, &machine->hart, access), *addr);
    if (page->key != soft_key(*addr, 0) && !soft_tlb_fill(machine, *addr, access))
        return mmu_translate(machine, addr, access);
    *addr = page->frame | *addr % PAGE_BYTES;
    return FAULT_NONE;
}
