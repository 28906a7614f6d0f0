#include "sim/config/options.h"

#include "sim/config/board.h"
#include "sim/config/settings.h"
#include "sim/support/message.h"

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
