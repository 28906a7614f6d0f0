// The tags that both caches have. Lines are numbered by way, then set.
#ifndef MODEL_FAST_CACHE_H
#define MODEL_FAST_CACHE_H

#include "isa/bits.h"
#include "tandem/config.h"
#include "tandem/trace.h"

#define NO_LINE UINT32_MAX

typedef struct {
    uint32_t *tags; // each line's address, or NO_LINE
    uint8_t *data;
    uint32_t line_bytes, line_shift, sets, lines;
    uint32_t victim_way;
} cache_t;

bool cache_init(cache_t *cache, const tandem_config_t *config, uint32_t bytes);
void cache_free(cache_t *cache);
void cache_invalidate(cache_t *cache);

// Gives the victim to `addr`, or leaves it invalid if the refill has failed.
void cache_replace(cache_t *cache, uint32_t addr, bool failed);

tandem_bus_request_t cache_refill_request(const cache_t *cache, uint32_t addr);

static inline uint32_t cache_line_address(const cache_t *cache, uint32_t addr) {
    return addr & -cache->line_bytes;
}

static inline uint32_t cache_set(const cache_t *cache, uint32_t addr) {
    return addr >> cache->line_shift & (cache->sets - 1);
}

static inline uint32_t cache_victim(const cache_t *cache, uint32_t addr) {
    return cache->victim_way * cache->sets + cache_set(cache, addr);
}

static inline uint8_t *cache_data(const cache_t *cache, uint32_t line) {
    return cache->data + (line << cache->line_shift);
}

// The line that holds `addr`, or NO_LINE.
ALWAYS_INLINE uint32_t cache_find(const cache_t *cache, uint32_t addr) {
    uint32_t line = cache_set(cache, addr);
    while (UNLIKELY(cache->tags[line] != cache_line_address(cache, addr))) {
        line += cache->sets;
        if (line >= cache->lines) return NO_LINE;
    }
    return line;
}

#endif
