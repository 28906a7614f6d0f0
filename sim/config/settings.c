#include "sim/config/settings.h"

#include <string.h>

static const char no_caches[] = "tiny, which has no caches; use --config fast";
static const char on_chip[] = "tiny, whose RAM always answers in one cycle; use --config fast";

static const struct {
    const char *key;
    const char *on_fast, *on_tiny; // why it has no effect there, if so
} timing_keys[] = {
    {.key = "forwarding"},
    {.key = "predictor"},
    {.key = "pht_entries"},
    {"btb_entries", .on_tiny = "tiny, which has no target buffer; use --config fast"},
    {"icache_bytes", .on_tiny = no_caches},
    {"dcache_bytes", .on_tiny = no_caches},
    {"cache_ways", .on_tiny = no_caches},
    {"cache_line_bytes", .on_tiny = no_caches},
    {"memory", .on_tiny = on_chip},
    {"memory_latency", .on_tiny = on_chip},
    {"memory_ports", .on_fast = "fast, where fetch and data each have a cache; use --config tiny"},
    {"multiplier_latency",
     .on_fast = "fast, whose multiplier is built into its stages; use --config tiny"},
};

static size_t find_timing_key(const char *key) {
    size_t row = 0;
    while (row < COUNT(timing_keys) && strcmp(timing_keys[row].key, key) != 0)
        row++;
    return row;
}

bool is_timing_key(const char *key) {
    return find_timing_key(key) < COUNT(timing_keys);
}

phrase_t idle_key_text(const tandem_config_t *config, const char *key) {
    if (!is_timing_key(key)) return (phrase_t){""};
    const size_t row = find_timing_key(key);
    const char *pipeline = config->pipeline == TANDEM_PIPELINE_TINY ? timing_keys[row].on_tiny
                                                                    : timing_keys[row].on_fast;
    if (pipeline) return phrase("%s has no effect on %s", key, pipeline);

    if (!strcmp(key, "pht_entries") && config->predictor < TANDEM_PREDICTOR_BIMODAL)
        return phrase("%s has no effect with predictor=%s, which has no counters; add --set "
                      "predictor=bimodal or gshare",
                      key, tandem_config_get(config, "predictor").text);
    if (!strcmp(key, "btb_entries") && config->predictor == TANDEM_PREDICTOR_NONE)
        return phrase("%s has no effect with predictor=none; choose another predictor", key);
    if (!strcmp(key, "memory_latency") && config->memory != TANDEM_MEMORY_IDEAL)
        return phrase("%s has no effect on SDRAM, which has its own timing; add --set memory=ideal",
                      key);
    return (phrase_t){""};
}
