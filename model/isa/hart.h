// A hart's architectural state.
#ifndef MODEL_ISA_HART_H
#define MODEL_ISA_HART_H

#include "isa/pmp.h"
#include "tandem/trace.h"

enum {
    CAUSE_FETCH_ACCESS = 1,
    CAUSE_ILLEGAL_INSTRUCTION = 2,
    CAUSE_BREAKPOINT = 3,
    CAUSE_LOAD_MISALIGNED = 4,
    CAUSE_LOAD_ACCESS = 5,
    CAUSE_STORE_MISALIGNED = 6,
    CAUSE_STORE_ACCESS = 7,
    CAUSE_USER_ECALL = 8,
    CAUSE_SUPERVISOR_ECALL = 9,
    CAUSE_MACHINE_ECALL = 11,
    CAUSE_FETCH_PAGE = 12,
    CAUSE_LOAD_PAGE = 13,
    CAUSE_STORE_PAGE = 15,
};
#define CAUSE_INTERRUPT (UINT64_C(1) << 63)
#define CAUSE_BITS (CAUSE_INTERRUPT | 0xf)

// Each interrupt's cause number, and its bit in mip and mie.
enum { IRQ_SOFTWARE = 3, IRQ_TIMER = 7, IRQ_EXTERNAL = 11 };
enum { IRQ_S_SOFTWARE = 1, IRQ_S_TIMER = 5, IRQ_S_EXTERNAL = 9 };
enum {
    MIP_SOFTWARE = 1 << IRQ_SOFTWARE,
    MIP_TIMER = 1 << IRQ_TIMER,
    MIP_EXTERNAL = 1 << IRQ_EXTERNAL,
    MIP_S_SOFTWARE = 1 << IRQ_S_SOFTWARE,
    MIP_S_TIMER = 1 << IRQ_S_TIMER,
    MIP_S_EXTERNAL = 1 << IRQ_S_EXTERNAL,
    MIP_MACHINE = MIP_SOFTWARE | MIP_TIMER | MIP_EXTERNAL,
    MIP_SUPERVISOR = MIP_S_SOFTWARE | MIP_S_TIMER | MIP_S_EXTERNAL,
};

enum {
    MSTATUS_SIE = 1 << 1,
    MSTATUS_MIE = 1 << 3,
    MSTATUS_SPIE = 1 << 5,
    MSTATUS_MPIE = 1 << 7,
    MSTATUS_SPP = 1 << 8,
    MSTATUS_MPP_SHIFT = 11,
    MSTATUS_MPP = 3 << MSTATUS_MPP_SHIFT,
    MSTATUS_FS = 3 << 13, // all set is Dirty
    MSTATUS_MPRV = 1 << 17,
    MSTATUS_SUM = 1 << 18,
    MSTATUS_MXR = 1 << 19,
    MSTATUS_TVM = 1 << 20,
    MSTATUS_TW = 1 << 21,
    MSTATUS_TSR = 1 << 22,
};
#define MSTATUS_UXL_64 (UINT64_C(2) << 32)
#define MSTATUS_SXL_64 (UINT64_C(2) << 34)
#define MSTATUS_SD (UINT64_C(1) << 63)

#define ENVCFG_FIOM UINT64_C(1)
#define ENVCFG_ADUE (UINT64_C(1) << 61)
#define ENVCFG_STCE (UINT64_C(1) << 63)

#define SATP_PPN UINT64_C(0xfffff)
#define SATP_SV39 (UINT64_C(8) << 60)

enum { VECTOR_BITS = 40 }; // of a handler's address, sign-extended

enum { COUNTER_CYCLE = 0, COUNTER_INSTRET = 2, COUNTER_FIRST_HPM = 3 };
enum { COUNTERS = 32, HPM_EVENTS = 8 };

// A register number for results that x0 would discard.
enum { X_DISCARD = 64 };

typedef struct {
    uint64_t x[X_DISCARD + 1]; // the f registers too, from 32 up
    uint8_t fflags, frm;
    uint64_t pc;
    uint8_t mode;
    uint64_t data_address; // virtual, of the last single step that had one; for watchpoints

    // What has happened before the present cycle. The counter CSRs are offsets from these, so
    // nothing has to increment them.
    uint64_t cycle;
    uint64_t instret;
    uint64_t events[HPM_EVENTS];
    unsigned events_now; // a bit for each event that the present cycle will add to

    uint64_t mstatus; // its writable fields, and MPP
    uint64_t mie, mtvec, mepc, mcause, mtval, mscratch;
    uint64_t mip; // hart_set_lines makes it from the next two
    unsigned lines, mip_written;
    uint32_t mcountinhibit;
    uint64_t counter_offset[COUNTERS];
    uint8_t mhpmevent[COUNTERS];

    uint64_t medeleg, mideleg, menvcfg, senvcfg, satp, stvec, sepc, scause, stval, sscratch;
    uint32_t mcounteren, scounteren;
    pmp_t pmp;

    bool reserved;
    uint64_t reservation; // the physical address of an 8-byte word
} hart_t;

static inline unsigned hart_mpp(const hart_t *hart) {
    return (hart->mstatus & MSTATUS_MPP) >> MSTATUS_MPP_SHIFT;
}

// STIP if it comes from stimecmp and not from software; otherwise zero.
static inline unsigned hart_compared_bit(const hart_t *hart) {
    return hart->menvcfg & ENVCFG_STCE ? MIP_S_TIMER : 0;
}

// What mip would be with these interrupt lines. STIP's is the comparison with stimecmp.
static inline uint64_t hart_pending(const hart_t *hart, unsigned lines) {
    return hart_compared_bit(hart) ? lines | (hart->mip_written & ~MIP_S_TIMER)
                                   : (lines & ~MIP_S_TIMER) | hart->mip_written;
}

static inline void hart_set_lines(hart_t *hart, unsigned lines) {
    hart->lines = lines;
    hart->mip = hart_pending(hart, lines);
}

// The bits of `mip` that would interrupt the hart as it now is. Those for M hide those for S.
static inline uint64_t hart_interrupts(const hart_t *hart, uint64_t mip) {
    const uint64_t pending = mip & hart->mie, for_machine = pending & ~hart->mideleg;
    if (LIKELY(!pending)) return 0;
    if (hart->mode == TANDEM_MODE_MACHINE) return hart->mstatus & MSTATUS_MIE ? for_machine : 0;
    if (for_machine) return for_machine;
    return hart->mode == TANDEM_MODE_USER || hart->mstatus & MSTATUS_SIE ? pending : 0;
}

// The cause of the most urgent of what hart_interrupts gave.
static inline uint64_t interrupt_cause(uint64_t pending) {
    static const uint8_t by_urgency[] = {IRQ_EXTERNAL,   IRQ_SOFTWARE,   IRQ_TIMER,
                                         IRQ_S_EXTERNAL, IRQ_S_SOFTWARE, IRQ_S_TIMER};
    unsigned i = 0;
    while (i < COUNT(by_urgency) - 1 && !(pending >> by_urgency[i] & 1))
        i++;
    return CAUSE_INTERRUPT | by_urgency[i];
}

static inline void hart_reserve(hart_t *hart, uint64_t addr) {
    hart->reserved = true;
    hart->reservation = addr & ~UINT64_C(7);
}

static inline bool hart_holds_reservation(const hart_t *hart, uint64_t addr) {
    return hart->reserved && hart->reservation == (addr & ~UINT64_C(7));
}

#endif
