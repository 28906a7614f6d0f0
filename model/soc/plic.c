#include "soc/plic.h"

enum { PENDING = 0x1000, ENABLES = 0x2000, ENABLES_STEP = 0x80 };
enum { THRESHOLD = 0x200000, CLAIM = THRESHOLD + 4, CONTEXT_STEP = 0x1000 };
enum { LEVEL_MASK = 7 };

// Those that a core without a PLIC has on its external line, and all that there are.
enum { DIRECT = 1 << SOURCE_UART | 1 << SOURCE_PERIPHERAL, WIRED = DIRECT | 1 << SOURCE_DISK };

void plic_init(plic_t *plic, uint32_t absent) {
    *plic = (plic_t){.enables[PLIC_MACHINE] = DIRECT, .absent = absent};
    for (unsigned source = 0; source < PLIC_SOURCES; source++)
        plic->priorities[source] = DIRECT >> source & 1;
}

// The source that a claim would give; 0 if there is none.
static unsigned best_source(const plic_t *plic, unsigned context, uint32_t sources) {
    unsigned best = 0;
    for (uint32_t rest = sources & ~plic->claimed & plic->enables[context]; rest;
         rest &= rest - 1) {
        unsigned source = __builtin_ctz(rest);
        if (plic->priorities[source] > plic->priorities[best]) best = source;
    }
    return best;
}

bool plic_interrupt(const plic_t *plic, unsigned context, uint32_t sources) {
    return plic->priorities[best_source(plic, context, sources)] > plic->thresholds[context];
}

static uint32_t read_register(plic_t *plic, uint32_t offset, uint32_t lanes, uint32_t sources) {
    if (offset / 4 < PLIC_SOURCES)
        return plic->absent >> offset / 4 & 1 ? 0 : plic->priorities[offset / 4];
    if (offset == PENDING) return sources & ~plic->claimed;
    for (unsigned context = 0; context < PLIC_CONTEXTS; context++) {
        if (offset == ENABLES + context * ENABLES_STEP)
            return plic->enables[context] & ~plic->absent;
        if (offset == THRESHOLD + context * CONTEXT_STEP) return plic->thresholds[context];
        if (offset == CLAIM + context * CONTEXT_STEP && lanes & 1) {
            unsigned source = best_source(plic, context, sources);
            plic->claimed |= 1U << source & WIRED;
            return source;
        }
    }
    return 0;
}

static void write_register(plic_t *plic, uint32_t offset, uint32_t lanes, uint32_t value) {
    const bool has_low_byte = lanes & 1;
    if (offset / 4 < PLIC_SOURCES && WIRED >> offset / 4 & 1 && has_low_byte)
        plic->priorities[offset / 4] = value & LEVEL_MASK;
    for (unsigned context = 0; context < PLIC_CONTEXTS; context++) {
        uint32_t *enables = &plic->enables[context];
        if (offset == ENABLES + context * ENABLES_STEP)
            *enables = (*enables & ~lanes) | (value & lanes & WIRED);
        if (offset == THRESHOLD + context * CONTEXT_STEP && has_low_byte)
            plic->thresholds[context] = value & LEVEL_MASK;
        if (offset == CLAIM + context * CONTEXT_STEP && has_low_byte &&
            (uint8_t)value < PLIC_SOURCES)
            plic->claimed &= ~(1U << (uint8_t)value & *enables);
    }
}

uint64_t plic_read(plic_t *plic, uint32_t offset, uint64_t lanes, uint32_t sources) {
    uint64_t low = read_register(plic, offset, (uint32_t)lanes, sources);
    return (uint64_t)read_register(plic, offset + 4, lanes >> 32, sources) << 32 | low;
}

void plic_write(plic_t *plic, uint32_t offset, uint64_t lanes, uint64_t word) {
    write_register(plic, offset, (uint32_t)lanes, (uint32_t)word);
    write_register(plic, offset + 4, lanes >> 32, word >> 32);
}
