#include "fast/cache.h"

#include <stdlib.h>

bool cache_init(cache_t *cache, const tandem_config_t *config, uint32_t bytes) {
    uint32_t lines = bytes / config->cache_line_bytes;
    *cache = (cache_t){.tags = malloc(lines * sizeof *cache->tags),
                       .data = calloc(bytes, 1),
                       .line_bytes = config->cache_line_bytes,
                       .line_shift = __builtin_ctz(config->cache_line_bytes),
                       .sets = lines / config->cache_ways,
                       .lines = lines};
    if (!cache->tags || !cache->data) return false;
    cache_invalidate(cache);
    return true;
}

void cache_free(cache_t *cache) {
    free(cache->tags);
    free(cache->data);
}

void cache_invalidate(cache_t *cache) {
    for (uint32_t line = 0; line < cache->lines; line++)
        cache->tags[line] = NO_LINE;
}

void cache_replace(cache_t *cache, uint32_t addr, bool failed) {
    cache->tags[cache_victim(cache, addr)] = failed ? NO_LINE : cache_line_address(cache, addr);
    cache->victim_way = (cache->victim_way + 1) % (cache->lines / cache->sets);
}

tandem_bus_request_t cache_refill_request(const cache_t *cache, uint32_t addr) {
    return (tandem_bus_request_t){.valid = true,
                                  .size = 3,
                                  .beats = cache->line_bytes / 8 - 1,
                                  .addr = cache_line_address(cache, addr)};
}
