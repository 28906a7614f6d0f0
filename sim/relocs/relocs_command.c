#include "sim/commands.h"
#include "sim/config/options.h"
#include "sim/program/compile.h"
#include "sim/relocs/explain.h"
#include "sim/relocs/staged.h"
#include "sim/support/message.h"

#include <inttypes.h>

typedef struct {
    config_options_t machine;
    const char *file;
} options_t;

static error_t parse_option(int key, char *value, struct argp_state *state) {
    options_t *options = state->input;
    if (key == ARGP_KEY_INIT)
        state->child_inputs[0] = &options->machine;
    else if (key != ARGP_KEY_ARG)
        return ARGP_ERR_UNKNOWN;
    else if (options->file)
        refuse("give one object at a time, not %s and %s", options->file, value);
    else
        options->file = value;
    return 0;
}

static const char *object_of(const tandem_config_t *config, const char *file) {
    if (!is_source(file)) return file;
    words_t arguments = {0};
    const char *object = scratch_path("source.o");
    words_add(&arguments, "-c");
    words_add(&arguments, "%s%s", *file == '/' ? "" : "./", file);
    words_add(&arguments, "-o%s", object);
    if (!compile(config, &arguments, NULL))
        refuse("%s did not compile; the compiler's messages are above", file);
    words_free(&arguments);
    return object;
}

// One object of a larger program is worth explaining too, so what it lacks gets an address after
// it.
static void assume_missing_symbols(staged_t *staged) {
    static const uint64_t spacing = 16;
    struct link *link = &staged->link;
    uint64_t next = loader_round_up(link->base + link->bytes, spacing);
    for (size_t i = 1, import = 0; i < link->object.symbols.count; i++) {
        const Elf64_Sym *entry = &link->object.symbols.entries[i];
        if (entry->st_shndx != SHN_UNDEF) continue;
        struct tandem_export *missing = &staged->imports[import++];
        if (missing->address || ELF64_ST_BIND(entry->st_info) == STB_WEAK) continue;
        *missing = (struct tandem_export){missing->name, next, 0, TANDEM_VARIABLE};
        link->symbols[i] = (struct symbol_plan){.export = missing,
                                                .got_word = link->symbols[i].got_word,
                                                .needs = link->symbols[i].needs & ~NEEDS_VENEER};
        printf("%s is undefined; it is taken to be at 0x%" PRIx64 ".\n", missing->name, next);
        next += spacing;
    }
}

static void print_layout(const staged_t *staged) {
    const struct link *link = &staged->link;
    printf("%s takes %" PRIu32 " bytes at 0x%" PRIx64 "%s.\n", staged->name, link->bytes,
           link->base,
           link->needs_low_ram ? ", in the low RAM because it uses absolute addresses" : "");
    for (size_t i = 1; i < link->object.section_count; i++) {
        const struct section_plan *section = &link->sections[i];
        if (section->is_loaded && section->bytes)
            printf("    0x%08" PRIx64 " %7" PRIu32 "  %s\n", link->base + section->offset,
                   section->bytes, loader_section_name(&link->object, i));
    }
}

static int relocs_main(int argc, char **argv) {
    static options_t options;
    parse_options(&relocs_command, argc, argv, &options);
    if (!options.file) refuse("there is no object to explain; try `tandem relocs hello.o`");

    const tandem_config_t *config = &options.machine.config;
    staged_t *staged = staged_open(config, object_of(config, options.file), options.file);
    staged_place(staged);
    print_layout(staged);
    assume_missing_symbols(staged);
    puts("S is the symbol's address, A the addend and P the place. Brackets mark the bits filled.");
    size_t refused = explain_relocations(&staged->link, stdout);
    fflush(stdout);
    if (refused)
        refuse("the loader would refuse %zu of the relocations in %s", refused, options.file);
    staged_free(staged);
    return 0;
}

static const struct argp_child children[] = {{.argp = &config_argp, .header = "The machine:"}, {0}};

const command_t relocs_command = {
    .name = "relocs",
    .summary = "explain each relocation of an object",
    .argp =
        {.parser = parse_option,
         .args_doc = "OBJECT",
         .doc =
             "Explain each relocation of an object, a PIE or a source file, at the addresses that "
             "`tandem run OBJECT` would use.\v"
             "In the formulas S is the symbol's address, A the addend, P the address of the place, "
             "V the value there, B the load address, and G + GOT the address of the symbol's entry "
             "in the global offset table. Brackets mark the bits that a relocation fills.",
         .children = children},
    .examples = "tandem relocs hello.c\n",
    .run = relocs_main,
};
