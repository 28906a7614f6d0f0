#include "sim/program/compile.h"

#include "sim/support/files.h"
#include "sim/support/message.h"
#include "sim/support/process.h"

#include <inttypes.h>
#include <regex.h>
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

static bool has_line(const char *text, phrase_t pattern) {
    regex_t regex;
    regcomp(&regex, pattern.text, REG_EXTENDED | REG_NEWLINE | REG_NOSUB);
    bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

static bool forgets_to_export(const char *text, const char *label) {
    return has_line(text, phrase("^\\s*%s\\s*:", label)) &&
           !has_line(text, phrase("^[^#/]*\\.(globa?l|weak)\\s.*\\b%s\\b", label));
}

// The assembler stumbles on a byte-order mark, and the linker on a `main` or `_start` that is not
// exported. Such a file is replaced by a mended copy, which keeps the original's name and line
// numbers in messages and debug information.
static const char *mend_assembly(words_t *command, const char *path, const char *whole) {
    static const char mark[] = "\xef\xbb\xbf";
    const char *text = strncmp(whole, mark, strlen(mark)) ? whole : whole + strlen(mark);
    const char *entry = forgets_to_export(text, "_start") ? "_start"
                        : forgets_to_export(text, "main") ? "main"
                                                          : NULL;
    if (text == whole && !entry) return path;

    output_t copy = output_open(scratch_path(basename(path)));
    if (entry) fprintf(copy.stream, ".globl %s\n", entry);
    fputs("# 1 \"", copy.stream);
    for (const char *c = path; *c; c++)
        fprintf(copy.stream, "\\%03o", (unsigned char)*c);
    fputs("\"\n", copy.stream);
    fputs(text, copy.stream);
    output_close(&copy);
    words_add(command, "-iquote%.*s.", (int)(basename(path) - path), path);
    return copy.path;
}

static void add_source(words_t *command, const char *path) {
    const char *language = language_of(path);
    contents_t source = read_file(path);
    if (strlen(source.bytes) != source.size)
        refuse("%s is UTF-16 or not text at all; save it as UTF-8", path);
    if (strcmp(language, "c") != 0) path = mend_assembly(command, path, source.bytes);
    free(source.bytes);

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

bool compile(const tandem_config_t *config, const words_t *arguments, const char *log) {
    words_t command = {0};
    words_add(&command, "riscv64-unknown-elf-gcc");
    // The C library that goes with fast's runtime uses atomics.
    words_add(&command, "-B%s/runtime/%s/", home_folder(), config->ext_a ? "fast" : "tiny");
    words_add(&command, "-specs=tandem.specs");
    add_march(&command, config);
    words_add(&command, "-mabi=lp64");
    words_add(&command, "-mcmodel=medany");
    words_add(&command, "-Wl,--defsym=__ram_size=%" PRIu32, config->ram_bytes);
    words_add(&command, "-Wl,--defsym=__low_ram_is_alias=%d",
              config->pipeline == TANDEM_PIPELINE_TINY);
    add_arguments(&command, arguments);
    bool succeeded = run_tool(&command, log);
    words_free(&command);
    return succeeded;
}
