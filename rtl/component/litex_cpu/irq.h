// LiteX's interrupts all reach the core's external line, through a mask that core.py adds.
#ifndef TANDEM_LITEX_IRQ_H
#define TANDEM_LITEX_IRQ_H

#include <generated/csr.h>

enum { TANDEM_MSTATUS_MIE = 8 };

static inline unsigned int irq_getie(void) {
    unsigned long status;
    __asm__ volatile("csrr %0, mstatus" : "=r"(status));
    return (status & TANDEM_MSTATUS_MIE) != 0;
}

static inline void irq_setie(unsigned int enabled) {
    if (enabled)
        __asm__ volatile("csrsi mstatus, %0" : : "i"(TANDEM_MSTATUS_MIE) : "memory");
    else
        __asm__ volatile("csrci mstatus, %0" : : "i"(TANDEM_MSTATUS_MIE) : "memory");
}

static inline unsigned int irq_getmask(void) {
    return cpu_irq_mask_read();
}

static inline void irq_setmask(unsigned int mask) {
    cpu_irq_mask_write(mask);
}

static inline unsigned int irq_pending(void) {
    return cpu_irq_pending_read();
}

#endif
