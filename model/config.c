#include "tandem/config.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const char *const preset_names[] = {"fast", "tiny", "full"};

typedef struct {
    const char *key;
    size_t offset;
    uint32_t presets[COUNT(preset_names)];
    const char *meaning;
    uint32_t least, most;
    bool power_of_two;
    const char *group; // of a choice's options
} row_t;

// clang-format off
#define ROW(key, fast, tiny, full, text) \
    #key, offsetof(tandem_config_t, key), {fast, tiny, full}, text
// clang-format on
static const row_t rows[] = {
#define NUMBER(key, fast, tiny, full, low, high, text)                                             \
    {ROW(key, fast, tiny, full, text), low, high, false, NULL},
#define POWER2(key, fast, tiny, full, low, high, text)                                             \
    {ROW(key, fast, tiny, full, text), low, high, true, NULL},
#define CHOICE(key, KEY, fast, tiny, full, text)                                                   \
    {ROW(key, TANDEM_##KEY##_##fast, TANDEM_##KEY##_##tiny, TANDEM_##KEY##_##full, text),          \
     .group = #KEY},
#include "tandem/config_rows.h"
};

typedef struct {
    const char *group, *name;
    uint32_t number;
} option_t;

static const option_t options[] = {
#define OPTION(KEY, NAME, number) {#KEY, #NAME, number},
#include "tandem/config_rows.h"
};

static uint32_t get(const tandem_config_t *config, const row_t *row) {
    return *(const uint32_t *)((const char *)config + row->offset);
}

static void put(tandem_config_t *config, const row_t *row, uint32_t value) {
    *(uint32_t *)((char *)config + row->offset) = value;
}

static bool offers(const row_t *row, const option_t *option) {
    return row->group && !strcmp(row->group, option->group);
}

// The text between `start` and `end` in lower case, without the spaces around it.
static tandem_word_t word(const char *start, const char *end) {
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (start < end && isspace((unsigned char)end[-1]))
        end--;
    tandem_word_t result = {0};
    for (size_t i = 0; start + i < end && i + 1 < sizeof result.text; i++)
        result.text[i] = (char)tolower((unsigned char)start[i]);
    return result;
}

static tandem_word_t whole_word(const char *text) {
    return word(text, text + strlen(text));
}

__attribute__((format(printf, 2, 3))) static bool fail(tandem_error_t *error, const char *format,
                                                       ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

// Adds to the list that follows the colon at the end of a message.
static void suggest(tandem_error_t *error, const char *item) {
    size_t used = strlen(error->text);
    snprintf(error->text + used, sizeof error->text - used, "%s %s",
             error->text[used - 1] == ':' ? "" : ",", whole_word(item).text);
}

bool tandem_config_init(tandem_config_t *config, const char *name, tandem_error_t *error) {
    tandem_word_t wanted = whole_word(name);
    for (size_t preset = 0; preset < COUNT(preset_names); preset++) {
        if (strcmp(wanted.text, preset_names[preset]) != 0) continue;
        *config = (tandem_config_t){.name = preset_names[preset]};
        for (const row_t *row = rows; row < rows + COUNT(rows); row++)
            put(config, row, row->presets[preset]);
        return true;
    }
    fail(error, "there is no configuration named '%s'; use one of:", wanted.text);
    for (size_t preset = 0; preset < COUNT(preset_names); preset++)
        suggest(error, preset_names[preset]);
    return false;
}

static bool parse_choice(const row_t *row, const char *text, uint32_t *value,
                         tandem_error_t *error) {
    for (const option_t *option = options; option < options + COUNT(options); option++) {
        if (offers(row, option) && !strcasecmp(text, option->name)) {
            *value = option->number;
            return true;
        }
    }
    fail(error, "%s cannot be '%s'; use one of:", row->key, text);
    for (const option_t *option = options; option < options + COUNT(options); option++)
        if (offers(row, option)) suggest(error, option->name);
    return false;
}

// What a suffix such as "k", "mib" or "mhz" multiplies by; zero if it is no suffix.
static uint64_t scale_of(const char *suffix, bool hertz) {
    static const char prefixes[] = "kmg";
    uint64_t scale = 1;
    const char *prefix = *suffix ? strchr(prefixes, *suffix) : NULL;
    if (prefix) {
        for (const char *p = prefixes; p <= prefix; p++)
            scale *= hertz ? 1000 : 1024;
        suffix++;
    }
    if (!*suffix) return scale;
    if (hertz) return strcmp(suffix, "hz") ? 0 : scale;
    return prefix && (!strcmp(suffix, "b") || !strcmp(suffix, "ib")) ? scale : 0;
}

static bool parse_number(const row_t *row, const char *text, uint32_t *value,
                         tandem_error_t *error) {
    char *suffix;
    uint64_t number = strtoull(text, &suffix, strncmp(text, "0x", 2) ? 10 : 16);
    uint64_t scale = scale_of(whole_word(suffix).text, strstr(row->key, "_hz"));
    bool valid = isdigit((unsigned char)*text) && scale && number <= row->most / scale &&
                 number * scale >= row->least && !(row->power_of_two && (number & (number - 1)));
    if (!valid)
        return fail(error, "%s cannot be '%s'; use a %s from %" PRIu32 " to %" PRIu32, row->key,
                    text, row->power_of_two ? "power of two" : "whole number", row->least,
                    row->most);
    *value = (uint32_t)(number * scale);
    return true;
}

static const row_t *find_row(const char *key) {
    for (const row_t *row = rows; row < rows + COUNT(rows); row++)
        if (!strcmp(key, row->key)) return row;
    return NULL;
}

const char *tandem_config_key(const char *assignment, tandem_error_t *error) {
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        fail(error, "'%.80s' has no value; write KEY=VALUE", assignment);
        return NULL;
    }
    tandem_word_t key = word(assignment, equals);
    for (char *dash; (dash = strchr(key.text, '-'));)
        *dash = '_';
    const row_t *found = find_row(key.text);
    if (found) return found->key;

    fail(error, "there is no parameter named '%s'; use one of:", key.text);
    for (const row_t *row = rows; row < rows + COUNT(rows); row++)
        suggest(error, row->key);
    return NULL;
}

bool tandem_config_set(tandem_config_t *config, const char *assignment, tandem_error_t *error) {
    const char *key = tandem_config_key(assignment, error);
    const row_t *row = key ? find_row(key) : NULL;
    if (!row) return false;
    const tandem_word_t text = whole_word(strchr(assignment, '=') + 1);
    uint32_t value = 0;
    if (!(row->group ? parse_choice : parse_number)(row, text.text, &value, error)) return false;
    put(config, row, value);
    return true;
}

static bool whole_pages(const char *key, uint32_t bytes, tandem_error_t *error) {
    return bytes % 4096 == 0 ||
           fail(error, "%s cannot be %" PRIu32 "; use a multiple of 4096", key, bytes);
}

// fast's SoC finds a memory by masking the address.
static bool maskable(const tandem_config_t *config, const char *key, uint32_t bytes,
                     tandem_error_t *error) {
    return config->pipeline != TANDEM_PIPELINE_FAST || !(bytes & (bytes - 1)) ||
           fail(error, "%s cannot be %" PRIu32 " with the fast pipeline; use a power of two", key,
                bytes);
}

static bool check_window(const tandem_config_t *config, const char *base_key, const char *bytes_key,
                         tandem_error_t *error) {
    const row_t *base_row = find_row(base_key), *bytes_row = find_row(bytes_key);
    const uint32_t base = get(config, base_row), bytes = get(config, bytes_row);
    if (!config->component && (base != base_row->presets[0] || bytes != bytes_row->presets[0]))
        return fail(error, "Tandem's own SoC has a fixed map; %s and %s are for `make verilog`",
                    base_key, bytes_key);
    if (bytes && bytes < 64 << 10)
        return fail(error, "%s cannot be %" PRIu32 "; use 64K or more, or 0 for no window",
                    bytes_key, bytes);
    if (config->flush_address && config->flush_address - base < bytes)
        return fail(error, "flush_address lies in the window at %s; use a device's address",
                    base_key);
    return !bytes || base % bytes == 0 ||
           fail(error, "%s cannot be 0x%" PRIx32 "; use a multiple of %s, which is 0x%" PRIx32,
                base_key, base, bytes_key, bytes);
}

static bool check_component(const tandem_config_t *config, tandem_error_t *error) {
    if (config->flush_address && (!config->component || config->pipeline == TANDEM_PIPELINE_TINY))
        return fail(error, "flush_address is for `make verilog`, and a core with a data cache");
    return check_window(config, "rom_window_base", "rom_window_bytes", error) &&
           check_window(config, "low_ram_window_base", "low_ram_window_bytes", error) &&
           check_window(config, "ram_window_base", "ram_window_bytes", error);
}

bool tandem_config_check(const tandem_config_t *config, tandem_error_t *error) {
    if (config->memory != TANDEM_MEMORY_IDEAL && config->clock_hz > 133000000)
        return fail(error, "SDRAM runs at 133 MHz at most; lower clock_hz, or use memory=ideal");
    if (config->pipeline == TANDEM_PIPELINE_TINY &&
        (config->ext_a || config->ext_b || config->ext_zicond || config->ext_fd || config->ext_s ||
         config->hpm_counters))
        return fail(
            error,
            "the tiny pipeline has no ext_a, ext_b, ext_zicond, ext_fd, ext_s or hpm_counters; "
            "leave them 0, or use the fast one");
    if (config->pipeline == TANDEM_PIPELINE_TINY && config->debug)
        return fail(error, "the tiny pipeline has no Debug Module, which would not fit beside it "
                           "in an iCE40; leave debug 0, and use `tandem run --gdb`");
    if (config->ext_s && (config->icache_bytes > config->cache_ways * 4096 ||
                          config->dcache_bytes > config->cache_ways * 4096))
        return fail(error, "with ext_s, a way of a cache holds 4096 bytes at most; raise "
                           "cache_ways, or lower icache_bytes and dcache_bytes");
    return check_component(config, error) && whole_pages("ram_bytes", config->ram_bytes, error) &&
           whole_pages("low_ram_bytes", config->low_ram_bytes, error) &&
           whole_pages("rom_bytes", config->rom_bytes, error) &&
           maskable(config, "ram_bytes", config->ram_bytes, error) &&
           maskable(config, "low_ram_bytes", config->low_ram_bytes, error);
}

static tandem_word_t value_text(const tandem_config_t *config, const row_t *row) {
    for (const option_t *option = options; option < options + COUNT(options); option++)
        if (offers(row, option) && option->number == get(config, row))
            return whole_word(option->name);
    tandem_word_t result;
    snprintf(result.text, sizeof result.text, "%" PRIu32, get(config, row));
    return result;
}

tandem_word_t tandem_config_get(const tandem_config_t *config, const char *key) {
    const row_t *row = find_row(key);
    return row ? value_text(config, row) : (tandem_word_t){""};
}

static void print_march(const tandem_config_t *config, FILE *out) {
    fprintf(out, "rv64im%s%sc_zicsr_zifencei%s\n", config->ext_a ? "a" : "",
            config->ext_fd ? "fd" : "", config->ext_b ? "_zba_zbb_zbs" : "");
}

static void print_package(const tandem_config_t *config, FILE *out) {
    fputs("// Written by `tandem config`.\npackage tandem_config;\n\n"
          "  /* verilator lint_off UNUSEDPARAM */\n",
          out);
    for (const option_t *option = options; option < options + COUNT(options); option++)
        fprintf(out, "  localparam int unsigned %s_%s = %" PRIu32 ";\n", option->group,
                option->name, option->number);
    fputs("  /* verilator lint_on UNUSEDPARAM */\n\n  typedef struct packed {\n", out);
    for (const row_t *row = rows; row < rows + COUNT(rows); row++)
        fprintf(out, "    int unsigned %s;  // %s\n", row->key, row->meaning);
    fputs("  } cfg_t;\n\n  localparam cfg_t CFG = '{", out);
    for (const row_t *row = rows; row < rows + COUNT(rows); row++)
        fprintf(out, "%s\n      %s: %s%" PRIu32, row == rows ? "" : ",", row->key,
                get(config, row) > INT32_MAX ? "32'd" : "", get(config, row));
    fputs("\n  };\n\nendpackage\n", out);
}

void tandem_config_print(const tandem_config_t *config, tandem_config_format_t format, FILE *out) {
    switch (format) {
    case TANDEM_FORMAT_TEXT:
        for (const row_t *row = rows; row < rows + COUNT(rows); row++)
            fprintf(out, "%-20s %-10s %s\n", row->key, value_text(config, row).text, row->meaning);
        break;
    case TANDEM_FORMAT_SV: print_package(config, out); break;
    case TANDEM_FORMAT_MAKE:
        for (const row_t *row = rows; row < rows + COUNT(rows); row++)
            fprintf(out, "CFG_%s := %s\n", row->key, value_text(config, row).text);
        fputs("CFG_march := ", out);
        print_march(config, out);
        break;
    case TANDEM_FORMAT_MARCH: print_march(config, out); break;
    }
}
