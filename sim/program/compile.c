#include "sim/program/compile.h"

#include "sim/program/abi.h"
#include "sim/program/assembly.h"
#include "sim/support/files.h"
#include "sim/support/message.h"
#include "sim/support/process.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// GCC's name for the language of a file, or null.
static const char *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    if (!ending) return NULL;
    if (!strcasecmp(ending, ".c")) return "c";
    if (!strcmp(ending, ".S") || !strcasecmp(ending, ".sx")) return "assembler-with-cpp";
    if (!strcmp(ending, ".s") || !strcasecmp(ending, ".asm")) return "assembler";
    return NULL;
}

bool is_source(const char *path) {
    return language_of(path);
}

bool is_assembly_source(const char *path) {
    return is_source(path) && strcmp(language_of(path), "c") != 0;
}

static void add_source(words_t *command, const char *path) {
    const char *language = language_of(path);
    if (is_assembly_source(path))
        path = mend_assembly(command, path);
    else
        free(read_text(path).bytes); // GCC would bury the cause under errors

    // GCC takes ".C" for C++, and does not know ".asm".
    const char *ending = strrchr(path, '.');
    bool gcc_knows = !strcmp(ending, ".c") || !strcasecmp(ending, ".s");
    if (!gcc_knows) words_add(command, "-x%s", language);
    words_add(command, "%s", path);
    if (!gcc_knows) words_add(command, "-xnone");
}

static bool takes_next_word(const char *argument) {
    static const char *const options[] = {"-o", "-D", "-include", "-MF", "-MT", "-MQ"};
    for (size_t i = 0; i < COUNT(options); i++)
        if (!strcmp(argument, options[i])) return true;
    return false;
}

static void add_arguments(words_t *command, const words_t *arguments) {
    bool user_names_languages = false;
    for (size_t i = 0; i < arguments->count; i++) {
        const char *argument = arguments->items[i];
        bool is_input = *argument != '-' && !(i && takes_next_word(arguments->items[i - 1]));
        if (!strncmp(argument, "-x", 2)) user_names_languages = true;
        if (is_input && !user_names_languages && is_source(argument))
            add_source(command, argument);
        else
            words_add(command, "%s", argument);
    }
}

static void add_march(words_t *command, const tandem_config_t *config) {
    char march[128] = "";
    FILE *text = allocated(fmemopen(march, sizeof march, "w"));
    tandem_config_print(config, TANDEM_FORMAT_MARCH, text);
    fclose(text);
    words_add(command, "-march=%.*s", (int)strcspn(march, "\n"), march);
}

// See RUNTIMES in firmware/rules.mk.
static const char *runtime_for(const tandem_config_t *config, const char *abi) {
    if (config->ext_fd) return strcmp(abi, "lp64d") ? "full-lp64" : "full";
    return config->ext_a ? "fast" : "tiny";
}

bool compile(const tandem_config_t *config, const words_t *arguments, const char *log) {
    const char *abi = abi_for(config, arguments);
    words_t command = {0};
    words_add(&command, "riscv64-unknown-elf-gcc");
    words_add(&command, "-B%s/runtime/%s/", home_folder(), runtime_for(config, abi));
    words_add(&command, "-specs=tandem.specs");
    add_march(&command, config);
    words_add(&command, "-mabi=%s", abi);
    words_add(&command, "-mcmodel=medany");
    words_add(&command, "-Wl,--defsym=__ram_size=%" PRIu32, config->ram_bytes);
    words_add(&command, "-Wl,--defsym=__low_ram_is_alias=%d",
              config->pipeline == TANDEM_PIPELINE_TINY);
    add_arguments(&command, arguments);
    bool succeeded = run_tool(&command, log);
    words_free(&command);
    return succeeded;
}
