#include "sim/options.h"

#include "sim/board.h"
#include "sim/settings.h"
#include "sim/support/message.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// How many zeros a suffix such as "k" or "e9" stands for; negative if it is no suffix.
static int zeros_of(const char *suffix) {
    static const char prefixes[] = "kmg";
    if (!*suffix) return 0;
    const char *prefix = strchr(prefixes, tolower((unsigned char)*suffix));
    if (prefix && !suffix[1]) return 3 * (int)(prefix - prefixes + 1);
    size_t digits = strspn(suffix + 1, "0123456789");
    bool exponent = tolower((unsigned char)*suffix) == 'e' && digits && digits <= 2;
    return exponent && !suffix[1 + digits] ? (int)strtol(suffix + 1, NULL, 10) : -1;
}

uint64_t parse_count(const char *option, const char *text, uint64_t least, uint64_t most) {
    char *suffix;
    errno = 0;
    uint64_t count = strtoull(text, &suffix, strncasecmp(text, "0x", 2) ? 10 : 16);
    int zeros = zeros_of(suffix);
    bool valid = isdigit((unsigned char)*text) && !errno && zeros >= 0;
    while (valid && zeros--)
        valid = !__builtin_mul_overflow(count, 10, &count);
    if (!valid)
        refuse("%s cannot be '%s'; use a whole number such as 500, 20k or 1e9", option, text);
    if (count < least || count > most)
        refuse("%s cannot be %s; use %s or %s", option, text,
               with_commas(count < least ? least : most).text, count < least ? "more" : "less");
    return count;
}

void parse_cycles(const char *option, const char *text, uint64_t *first, uint64_t *end) {
    const char *colon = strchr(text, ':');
    if (!colon) refuse("%s cannot be '%s'; write FIRST:LAST, such as 1000:1200", option, text);
    const phrase_t before = phrase("%.*s", (int)(colon - text), text);
    const phrase_t last = phrase("the last of %s", option);
    *first = colon > text ? parse_count(option, before.text, 0, INT64_MAX) : 0;
    *end = colon[1] ? parse_count(last.text, colon + 1, *first, INT64_MAX) + 1 : UINT64_MAX;
}

size_t parse_choice(const char *option, const char *text, const char *const *names, size_t count) {
    phrase_t list = {""};
    for (size_t i = 0; i < count; i++) {
        if (!strcasecmp(text, names[i])) return i;
        list = phrase("%s%s %s", list.text, i ? "," : "", names[i]);
    }
    refuse("%s cannot be '%s'; use one of:%s", option, text, list.text);
}

enum { CONFIG = FIRST_LONG_OPTION, SET, RAM, BOARD };

void resolve_config(config_options_t *options) {
    if (options->board) apply_board(options);
    tandem_error_t error;
    bool valid =
        tandem_config_init(&options->config, options->name ? options->name : "fast", &error);
    for (size_t i = 0; valid && i < options->settings.count; i++)
        valid = tandem_config_set(&options->config, options->settings.items[i], &error);
    if (!valid || !tandem_config_check(&options->config, &error)) refuse("%s", error.text);
    if (options->config.component && (!options->allows_component || options->board))
        refuse("component=1 is for `make verilog`; Tandem's own SoC needs component=0");
    if (options->config.peripheral && !options->allows_component)
        refuse("peripheral=1 is for make to set; name the file, with --peripheral or PERIPHERAL=");
}

const char *setting_key(const config_options_t *options, size_t index) {
    return tandem_config_key(options->settings.items[index], &(tandem_error_t){""});
}

static void refuse_idle_settings(const config_options_t *options) {
    for (size_t i = 0; i < options->settings.count; i++) {
        const phrase_t reason = idle_key_text(&options->config, setting_key(options, i));
        if (*reason.text) refuse("%s", reason.text);
    }
}

static error_t parse_config_option(int key, char *value, struct argp_state *state) {
    config_options_t *options = state->input;
    switch (key) {
    case CONFIG: options->name = value; break;
    case BOARD: options->board = value; break;
    case SET: words_add(&options->settings, "%s", value); break;
    case RAM: words_add(&options->settings, "ram_bytes=%s", value); break;
    case ARGP_KEY_END:
        resolve_config(options);
        refuse_idle_settings(options);
        break;
    default: return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static const struct argp_option config_options[] = {
    {"config", CONFIG, CONFIG_NAMES, 0, "the configuration (fast)", 0},
    {"board", BOARD, "BOARD", 0, "take a board's configuration, clock, memory and UART", 0},
    {"set", SET, "KEY=VALUE", 0, "override one of the parameters that `tandem config` lists", 0},
    {"ram", RAM, "SIZE", 0, "the size of RAM, such as 64M", 0},
    {0},
};

const struct argp config_argp = {.options = config_options, .parser = parse_config_option};

void add_config_options(words_t *command, const config_options_t *options) {
    if (options->name) words_add(command, "--config=%s", options->name);
    for (size_t i = 0; i < options->settings.count; i++)
        if (!*idle_key_text(&options->config, setting_key(options, i)).text)
            words_add(command, "--set=%s", options->settings.items[i]);
}
