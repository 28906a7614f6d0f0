// Configurations: the parameters that the RTL, the models and the compiler flags share.
#ifndef TANDEM_CONFIG_H
#define TANDEM_CONFIG_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// The named values: TANDEM_PIPELINE_FAST, TANDEM_MEMORY_SDRAM16 and so on.
enum {
#define OPTION(KEY, NAME, number) TANDEM_##KEY##_##NAME = (number),
#include "tandem/config_rows.h"
};

typedef struct {
    const char *name; // of the configuration that the values started from
#define NUMBER(key, ...) uint32_t key;
#define POWER2(key, ...) uint32_t key;
#define CHOICE(key, ...) uint32_t key;
#include "tandem/config_rows.h"
} tandem_config_t;

// One sentence with the cause and the cure, without a full stop or a newline.
typedef struct {
    char text[1024];
} tandem_error_t;

// Names, keys and values are read in any letter case. A call that fails changes only `error`.
bool tandem_config_init(tandem_config_t *config, const char *name, tandem_error_t *error);

// Applies "KEY=VALUE". A number is decimal or 0x hexadecimal, and may end in K, M or G: powers of
// 1000 for a key that ends in _hz, else of 1024.
bool tandem_config_set(tandem_config_t *config, const char *assignment, tandem_error_t *error);

// The key that "KEY=VALUE" names, as config.def spells it; null if there is none.
const char *tandem_config_key(const char *assignment, tandem_error_t *error);

typedef struct {
    char text[64];
} tandem_word_t;

// The value of a key that is so spelt: a name, or a number in decimal.
tandem_word_t tandem_config_get(const tandem_config_t *config, const char *key);

// Checks the rules that span keys. Call it after the last tandem_config_set.
bool tandem_config_check(const tandem_config_t *config, tandem_error_t *error);

typedef enum {
    TANDEM_FORMAT_TEXT,  // a table of keys, values and meanings
    TANDEM_FORMAT_SV,    // package tandem_config
    TANDEM_FORMAT_MAKE,  // CFG_key := value, and CFG_march
    TANDEM_FORMAT_MARCH, // GCC's -march value; it leaves out Zicond, which GCC 12 lacks
} tandem_config_format_t;

void tandem_config_print(const tandem_config_t *config, tandem_config_format_t format, FILE *out);

#endif
