// A hart's architectural state.
#ifndef MODEL_ISA_HART_H
#define MODEL_ISA_HART_H

#include <stdbool.h>
#include <stdint.h>

enum {
    CAUSE_FETCH_ACCESS = 1,
    CAUSE_ILLEGAL_INSTRUCTION = 2,
    CAUSE_BREAKPOINT = 3,
    CAUSE_LOAD_MISALIGNED = 4,
    CAUSE_LOAD_ACCESS = 5,
    CAUSE_STORE_MISALIGNED = 6,
    CAUSE_STORE_ACCESS = 7,
    CAUSE_MACHINE_ECALL = 11,
};
#define CAUSE_INTERRUPT (UINT64_C(1) << 63)

// Each interrupt's cause number, and its bit in mip and mie.
enum { IRQ_SOFTWARE = 3, IRQ_TIMER = 7, IRQ_EXTERNAL = 11 };
enum {
    MIP_SOFTWARE = 1 << IRQ_SOFTWARE,
    MIP_TIMER = 1 << IRQ_TIMER,
    MIP_EXTERNAL = 1 << IRQ_EXTERNAL
};

enum { MSTATUS_MIE = 1 << 3, MSTATUS_MPIE = 1 << 7, MSTATUS_MPP = 3 << 11 };
enum { MSTATUS_FS = 3 << 13 }; // zero is Off, and all ones Dirty

enum { COUNTER_CYCLE = 0, COUNTER_INSTRET = 2, COUNTER_FIRST_HPM = 3 };
enum { COUNTERS = 32, HPM_EVENTS = 8 };

// A register number for results that x0 would discard.
enum { X_DISCARD = 64 };

typedef struct {
    uint64_t x[X_DISCARD + 1]; // the f registers too, from 32 up
    uint8_t fflags, frm;
    uint64_t pc;

    // What has happened before the present cycle. The counter CSRs are offsets from these, so
    // nothing has to increment them.
    uint64_t cycle;
    uint64_t instret;
    uint64_t events[HPM_EVENTS];
    unsigned events_now; // a bit for each event that the present cycle will add to

    uint64_t mstatus, mie, mip, mtvec, mepc, mcause, mtval, mscratch;
    uint32_t mcountinhibit;
    uint64_t counter_offset[COUNTERS];
    uint8_t mhpmevent[COUNTERS];

    bool reserved;
    uint64_t reservation; // the address of an 8-byte word
} hart_t;

static inline bool hart_interrupt_due(const hart_t *hart) {
    return hart->mip & hart->mie && hart->mstatus & MSTATUS_MIE;
}

// The cause of the most urgent of some pending interrupts.
static inline uint64_t interrupt_cause(uint64_t pending) {
    if (pending & MIP_EXTERNAL) return CAUSE_INTERRUPT | IRQ_EXTERNAL;
    return CAUSE_INTERRUPT | (pending & MIP_SOFTWARE ? IRQ_SOFTWARE : IRQ_TIMER);
}

static inline bool hart_holds_reservation(const hart_t *hart, uint64_t addr) {
    return hart->reserved && hart->reservation == (addr & ~UINT64_C(7));
}

#endif
