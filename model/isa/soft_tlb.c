#include "isa/blocks.h"

// Sends a page's watched accesses to the single step. False if that takes all of its loads.
static bool heed_watchpoints(tandem_machine_t *machine, uint64_t page, uint64_t frame,
                             access_t access) {
    const tandem_points_t *set = &machine->points.set;
    for (size_t i = 0; i < set->watchpoint_count; i++) {
        const tandem_watchpoint_t *watch = &set->watchpoints[i];
        if (!watchpoint_overlaps(watch, page, PAGE_BYTES)) continue;
        if (access == ACCESS_LOAD && watch->reads) return false;
        const uint64_t first = later(watch->addr, page);
        if (access == ACCESS_STORE) // also for a watch on reads, since an AMO reads
            blocks_watch_bytes(
                machine, frame + (first - page),
                earlier(watch->size - (first - watch->addr), PAGE_BYTES - (first - page)));
    }
    return true;
}

bool soft_tlb_fill(tandem_machine_t *machine, uint64_t addr, access_t access) {
    const walk_t walk = mmu_walk(machine, addr, access);
    const uint64_t offset =
        memory_locate(&machine->memory, walk.page.frame, access == ACCESS_STORE);
    const bool needs_mxr = access == ACCESS_LOAD && !(walk.page.rights & PTE_R);
    if (walk.fault || walk.updates || offset == NOT_MEMORY || needs_mxr) return false;
    if (!heed_watchpoints(machine, addr - addr % PAGE_BYTES, walk.page.frame, access)) return false;

    soft_tlb_t *tlb = &machine->blocks->tlb;
    soft_page_t *page = soft_page(soft_table(tlb, &machine->hart, access), addr);
    if (!page->key) tlb->filled[tlb->fills++] = page - tlb->pages;
    *page = (soft_page_t){soft_key(addr, 0), offset, walk.page.frame};
    for (unsigned level = 0; level < walk.reads; level++)
        blocks_watch_bytes(machine, walk.pte_addr[level], sizeof(uint64_t));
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
