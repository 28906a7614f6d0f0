// What LiteX's libraries need to know of the core's caches.
#ifndef TANDEM_LITEX_SYSTEM_H
#define TANDEM_LITEX_SYSTEM_H

#include <generated/soc.h>

#ifdef __cplusplus
extern "C" {
#endif

// LiteX defines these.
void flush_l2_cache(void);
void busy_wait(unsigned int ms);
void busy_wait_us(unsigned int us);

static inline void flush_cpu_dcache(void) {
    __asm__ volatile("" : : : "memory");
    *(volatile unsigned int *)TANDEM_FLUSH_ADDRESS = 1;
    __asm__ volatile("" : : : "memory");
}

static inline void flush_cpu_icache(void) {
    __asm__ volatile("fence.i" : : : "memory");
}

#ifdef __cplusplus
}
#endif

#endif
