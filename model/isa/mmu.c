#include "isa/mmu.h"

#include "isa/blocks.h"

enum { VIRTUAL_BITS = 39, INDEX_BITS = 9, PTE_BYTES = 8, PTE_PPN_SHIFT = 10, PTE_PPN_END = 54 };
enum { FIRST_WRITABLE = 0x10000 };

static bool table_allows(const tandem_machine_t *machine, uint64_t addr, access_t access) {
    return !(addr >> 32) && !machine_is_uncached(machine, addr) &&
           (access == ACCESS_LOAD || addr >= FIRST_WRITABLE) &&
           pmp_rights(&machine->hart.pmp, addr, false) & pmp_right(access);
}

static fault_t use_leaf(const tandem_machine_t *machine, uint64_t pte, access_t access,
                        walk_t *walk) {
    const uint64_t needed = access == ACCESS_STORE ? PTE_A | PTE_D : PTE_A;
    if (access == ACCESS_NONE) return FAULT_NONE;
    if (!leaf_allows(&machine->hart, pte, access)) return FAULT_PAGE;
    walk->page.rights = pte | needed;
    if ((pte & needed) == needed) return FAULT_NONE;
    if (!(machine->hart.menvcfg & ENVCFG_ADUE)) return FAULT_PAGE;
    walk->updates = true;
    walk->new_pte = pte | needed;
    walk->refused = !table_allows(machine, walk->pte_addr[walk->reads - 1], ACCESS_STORE);
    return walk->refused ? FAULT_ACCESS : FAULT_NONE;
}

// Makes `addr` physical. ACCESS_NONE needs no right to the page.
static fault_t walk_tables(const tandem_machine_t *machine, uint64_t *addr, access_t access,
                           walk_t *walk) {
    if (sext(*addr, VIRTUAL_BITS) != *addr) return FAULT_PAGE;
    uint64_t base = (machine->hart.satp & SATP_PPN) << PAGE_SHIFT;
    for (unsigned shift = VIRTUAL_BITS - INDEX_BITS; shift >= PAGE_SHIFT; shift -= INDEX_BITS) {
        const uint64_t pte_addr = base + (*addr >> shift) % (1 << INDEX_BITS) * PTE_BYTES;
        const uint64_t offset = memory_locate(&machine->memory, pte_addr, false);
        walk->pte_addr[walk->reads++] = pte_addr;
        walk->refused = !table_allows(machine, pte_addr, ACCESS_LOAD);
        if (walk->refused || offset == NOT_MEMORY) return FAULT_ACCESS;

        const uint64_t pte = read_bytes(machine->memory.bytes + offset, 3);
        if (!(pte & PTE_V) || (pte & (PTE_R | PTE_W)) == PTE_W || pte >> PTE_PPN_END)
            return FAULT_PAGE;
        base = pte >> PTE_PPN_SHIFT << PAGE_SHIFT;
        if (pte & (PTE_R | PTE_X)) {
            const uint64_t within = (UINT64_C(1) << shift) - 1;
            *addr = base | (*addr & within);
            return base & within ? FAULT_PAGE : use_leaf(machine, pte, access, walk);
        }
        if (pte & (PTE_U | PTE_A | PTE_D)) return FAULT_PAGE; // reserved in a pointer
    }
    return FAULT_PAGE;
}

walk_t mmu_walk(const tandem_machine_t *machine, uint64_t addr, access_t access) {
    const hart_t *hart = &machine->hart;
    const bool for_machine = access_privilege(hart, access) == TANDEM_MODE_MACHINE;
    walk_t walk = {.page = {.rights = PTE_R | PTE_W | PTE_X | PTE_D,
                            .paged = !for_machine && hart->satp & SATP_SV39,
                            .for_machine = for_machine}};
    if (walk.page.paged) walk.fault = walk_tables(machine, &addr, access, &walk);
    if (walk.fault) return walk;
    walk.page.frame = addr - addr % PAGE_BYTES;
    walk.page.pmp = addr >> 32 ? 0 : pmp_rights(&hart->pmp, addr, for_machine);
    if (!(walk.page.pmp & pmp_right(access))) walk.fault = FAULT_ACCESS;
    return walk;
}

void mmu_update(tandem_machine_t *machine, const walk_t *walk) {
    if (!walk->updates || walk->refused) return;
    const uint64_t addr = walk->pte_addr[walk->reads - 1];
    write_bytes(tandem_machine_memory(machine, addr, PTE_BYTES), 3, walk->new_pte);
    blocks_note_store(machine, addr, 3);
}

fault_t mmu_translate(tandem_machine_t *machine, uint64_t *addr, access_t access) {
    const bool is_too_high = machine->config.ext_s && *addr >> 32;
    if (mmu_is_off(&machine->hart, access) && !is_too_high) return FAULT_NONE;
    const walk_t walk = mmu_walk(machine, *addr, access);
    mmu_update(machine, &walk);
    if (!walk.fault) *addr = page_address(&walk.page, *addr);
    return walk.fault;
}

insn_t mmu_fetch(tandem_machine_t *machine, uint64_t pc, translator_t *translate) {
    uint64_t addr = pc;
    fault_t fault = translate(machine, &addr, ACCESS_FETCH);
    if (fault) return fault == FAULT_PAGE ? fetch_page_fault(0) : fetch_fault(0);
    if ((pc + 2) % PAGE_BYTES) return machine_fetch(machine, addr);

    const uint8_t *low = tandem_machine_memory(machine, addr, 2);
    if (!low || insn_length(*low) == 2) return machine_fetch(machine, addr);
    addr = pc + 2;
    fault = translate(machine, &addr, ACCESS_FETCH);
    const uint8_t *high = fault ? NULL : tandem_machine_memory(machine, addr, 2);
    if (!high) return fault == FAULT_PAGE ? fetch_page_fault(2) : fetch_fault(2);
    return *decode(&machine->decoder, read_bytes(low, 1) | read_bytes(high, 1) << 16);
}

bool tandem_machine_translate(const tandem_machine_t *machine, uint64_t *addr) {
    const hart_t *hart = &machine->hart;
    if (!(hart->satp & SATP_SV39) || (hart->mode == TANDEM_MODE_MACHINE && !(*addr >> 32)))
        return true;
    return walk_tables(machine, addr, ACCESS_NONE, &(walk_t){0}) == FAULT_NONE;
}

static fault_t translate_unseen(tandem_machine_t *machine, uint64_t *addr, access_t access) {
    (void)access;
    return tandem_machine_translate(machine, addr) ? FAULT_NONE : FAULT_ACCESS;
}

insn_t mmu_peek_instruction(tandem_machine_t *machine, uint64_t pc) {
    return mmu_fetch(machine, pc, translate_unseen);
}

bool tandem_machine_instruction(tandem_machine_t *machine, uint64_t pc, uint32_t *insn) {
    const insn_t found = mmu_peek_instruction(machine, pc);
    *insn = found.bits;
    return found.op != OP_fetch_fault;
}
