// Random numbers, values and registers.
#include "sim/fuzz/generator.h"

#include <string.h>

// SplitMix64.
uint64_t random_bits(generator_t *g) {
    uint64_t x = g->random += 0x9e3779b97f4a7c15;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

unsigned below(generator_t *g, unsigned limit) {
    return (random_bits(g) >> 32) * limit >> 32;
}

bool chance(generator_t *g, unsigned percent) {
    return below(g, 100) < percent;
}

uint64_t some_bits(generator_t *g, uint64_t among, unsigned percent) {
    uint64_t bits = 0;
    for (; among; among &= among - 1)
        if (chance(g, percent)) bits |= among & -among;
    return bits;
}

unsigned one_register(generator_t *g, uint32_t set) {
    for (unsigned skipped = below(g, __builtin_popcount(set)); skipped; skipped--)
        set &= set - 1;
    return set ? __builtin_ctz(set) : ZERO;
}

uint64_t corner_value(generator_t *g) {
    static const unsigned edges[] = {0, 7, 8, 15, 16, 31, 31, 32, 63, 63};
    const uint64_t bits = random_bits(g), sign = -(uint64_t)chance(g, 50);
    const unsigned shift = below(g, 64);
    switch (below(g, 7)) {
    case 0: return sign ^ (bits & 3);
    case 1: return sign ^ UINT64_C(1) << shift;
    case 2: return sign ^ bits >> shift;
    case 3: return bits << shift;
    case 4: return sign ^ ((UINT64_C(1) << ONE_OF(g, edges)) - (bits & 1));
    default: return bits;
    }
}

unsigned any_source(generator_t *g) {
    if (chance(g, g->recent_percent)) return ONE_OF(g, g->recent);
    return chance(g, 85) ? one_register(g, g->pool) : chance(g, 30) ? ZERO : below(g, 32);
}

unsigned any_destination(generator_t *g) {
    return chance(g, 3) ? ZERO : one_register(g, g->pool & ~g->claimed);
}

void note_recent(unsigned recent[4], unsigned number) {
    memmove(recent + 1, recent, 3 * sizeof *recent);
    recent[0] = number;
}

void note_written(generator_t *g, unsigned rd) {
    note_recent(g->recent, rd);
}

static unsigned claim_from(generator_t *g, uint32_t set) {
    unsigned number = one_register(g, set & ~g->claimed);
    g->claimed |= 1U << number;
    return number;
}

unsigned claim(generator_t *g) {
    return claim_from(g, g->pool);
}

unsigned borrow(generator_t *g) {
    return claim_from(g, g->spare);
}

void release(generator_t *g, unsigned number) {
    g->claimed &= ~(1U << number);
}
