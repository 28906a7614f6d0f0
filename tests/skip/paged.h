// Runs a function in S mode, with the first gigabyte of RAM mapped both where it is and at HIGH.
#include <stdint.h>
#include <tandem/csr.h>

#define HIGH(pointer) ((__typeof__(&*(pointer)))((uintptr_t)(pointer) + 0xffffffbf80000000))

static _Alignas(4096) uint64_t root[512];

static void enter_supervisor(void (*function)(void)) {
    enum { LEAF = 0xcf, RAM_LEAF = 0x80000000 >> 2 | LEAF, NAPOT_RWX = 0x1f };
    root[0] = LEAF;
    root[2] = root[256] = RAM_LEAF;
    tandem_csr_write(pmpaddr7, UINT64_MAX);
    tandem_csr_set(pmpcfg0, (uint64_t)NAPOT_RWX << 56);
    tandem_csr_write(satp, UINT64_C(8) << 60 | (uintptr_t)root >> 12);
    tandem_csr_clear(mstatus, 3 << 11);
    tandem_csr_set(mstatus, 1 << 11);
    tandem_csr_write(mepc, HIGH(function));
    __asm__ volatile("mret");
}
