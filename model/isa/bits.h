// Bit fields and sign extension.
#ifndef MODEL_ISA_BITS_H
#define MODEL_ISA_BITS_H

#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#ifndef ALWAYS_INLINE
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#endif
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

// A cycle that no run reaches.
#define NEVER UINT64_MAX

static inline uint32_t field(uint32_t word, unsigned high, unsigned low) {
    return word >> low & ((2U << (high - low)) - 1);
}

static inline uint64_t sext(uint64_t value, unsigned width) {
    return (uint64_t)((int64_t)(value << (64 - width)) >> (64 - width));
}

static inline uint64_t sext32(uint64_t value) {
    return sext(value, 32);
}

// The low 2^size bytes.
static inline uint64_t low_bytes(uint64_t value, unsigned size) {
    return value & UINT64_MAX >> (64 - (8 << size));
}

static inline uint64_t earlier(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t later(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

#endif
