// Where the page tables are and what they map.
//
// A window is a range of virtual addresses that has RAM in order, so the program runs in any of its
// mode's. Physical addresses below 4 GiB are themselves, for U mode and with SUM for S mode's data.
//
// The sandbox is a megapage of RAM on which nothing depends. Its addresses have tables of their
// own, which pieces change at will: some lead only to data and are never run, and the others only
// to code and are never written.
#ifndef SIM_FUZZ_PAGING_H
#define SIM_FUZZ_PAGING_H

#include "sim/fuzz/generator.h"

// Pages from the start of RAM. Each middle table has its leaves in the next.
enum {
    ROOT_TABLE = 1,
    USER_TABLES,
    SUPERVISOR_TABLES = USER_TABLES + 2,
    DATA_TABLES = SUPERVISOR_TABLES + 2,
    CODE_TABLES = DATA_TABLES + 2,
    FIRST_CODE_PAGE = CODE_TABLES + 2,
};

enum {
    PTE_V = 1,
    PTE_R = 2,
    PTE_W = 4,
    PTE_X = 8,
    PTE_U = 16,
    PTE_G = 32,
    PTE_A = 64,
    PTE_D = 128
};
enum { PTE_RWX = PTE_R | PTE_W | PTE_X, LAST_SLOT = 511 };

// A jump or an access whose address is wrong in one bit above 31 must not end up in the sandbox, or
// at another place in RAM. So the slots in the root table of each kind differ in their low two
// bits.
static const unsigned data_roots[] = {7, 256, 259}, code_roots[] = {255, LAST_SLOT};

static inline uint64_t table_address(unsigned table, unsigned slot) {
    return TANDEM_RAM_BASE + (uint64_t)table * PAGE + 8 * (uint64_t)slot;
}

static inline uint64_t entry_of(uint64_t physical, unsigned flags) {
    return physical >> 12 << 10 | flags;
}

static inline uint64_t pointer_to(unsigned table) {
    return entry_of(table_address(table, 0), PTE_V);
}

static inline uint64_t virtual_address(unsigned root, unsigned middle, unsigned leaf) {
    return (int64_t)((uint64_t)root << 55) >> 25 | middle << 21 | leaf << 12;
}

// Above all that the program and its moving base reach.
static inline uint64_t sandbox_address(const generator_t *g) {
    return TANDEM_RAM_BASE + (g->config->ram_bytes / 4 * 3 & -MEGAPAGE);
}

uint64_t any_sandbox_page(generator_t *g); // physical

// What a slot of the sandbox's tables holds at the start; zero if no address uses it.
uint64_t first_sandbox_entry(generator_t *g, unsigned table, unsigned slot);

#endif
