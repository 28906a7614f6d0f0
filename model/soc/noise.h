// The seeded bus delays and interrupt pulses of docs/soc.md. A seed of zero gives none.
#ifndef MODEL_SOC_NOISE_H
#define MODEL_SOC_NOISE_H

#include "isa/hart.h"

enum { PULSE_WINDOW = 256 };

static inline uint32_t noise_mix(uint32_t x) {
    x *= 0x9e3779b1;
    x = (x ^ x >> 15) * 0x85ebca6b;
    return x ^ x >> 13;
}

static inline uint32_t noise(uint32_t seed, uint32_t n) {
    return noise_mix(noise_mix(seed) + n);
}

static inline unsigned noise_bus_delay(uint32_t seed, uint64_t cycle) {
    if (!seed) return 0;
    uint32_t bits = noise(seed, (uint32_t)cycle);
    return field(bits, 4, 4) ? field(bits, 3, 0) : 0;
}

typedef struct {
    unsigned lines; // as bits of mip
    uint64_t next_change;
} pulse_t;

static inline pulse_t noise_pulse(uint32_t seed, uint64_t cycle) {
    if (!seed) return (pulse_t){0, NEVER};
    const uint32_t bits = noise(seed, (uint32_t)cycle / PULSE_WINDOW);
    const uint64_t window = cycle - cycle % PULSE_WINDOW, next_window = window + PULSE_WINDOW;
    const uint64_t start = window + field(bits, 7, 0), end = start + field(bits, 12, 8) + 1;
    if (cycle < start) return (pulse_t){0, start};
    if (cycle >= end) return (pulse_t){0, next_window};
    return (pulse_t){field(bits, 16, 16) * MIP_SOFTWARE | field(bits, 17, 17) * MIP_TIMER |
                         field(bits, 18, 18) * MIP_EXTERNAL | field(bits, 19, 19) * MIP_S_EXTERNAL,
                     earlier(end, next_window)};
}

#endif
