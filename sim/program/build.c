// Turns the files that a user names into a linked program.
#include "sim/program/abi.h"
#include "sim/program/assembly.h"
#include "sim/program/compile.h"
#include "sim/program/program.h"
#include "sim/relocs/loadable.h"

#include <stdlib.h>
#include <string.h>

static bool is_archive(const char *file) {
    const char *ending = strrchr(file, '.');
    return ending && !strcmp(ending, ".a");
}

// False for source and archives.
static bool is_elf_that(bool (*test)(const program_t *), const char *file) {
    if (is_source(file) || is_archive(file)) return false;
    program_t *program = program_open_any(file, file);
    bool passes = test(program);
    program_free(program);
    return passes;
}

static bool is_linked(const program_t *program) {
    return !program_is_object(program);
}

static void refuse_if_empty(const char *file) {
    contents_t source = read_file(file);
    if (!source.size) refuse("%s is empty; save your program in it first", file);
    free(source.bytes);
}

// The user's flags come after the defaults, to override them, and after the files, as -l needs.
static words_t compiler_arguments(const words_t *files, const words_t *flags, const char *output) {
    words_t arguments = {0};
    words_add(&arguments, "-O0");
    words_add(&arguments, "-g");
    for (size_t i = 0; i < files->count; i++) {
        bool looks_like_option = strchr("-@", *files->items[i]);
        words_add(&arguments, "%s%s", looks_like_option ? "./" : "", files->items[i]);
    }
    words_add_all(&arguments, flags);
    words_add(&arguments, "-o");
    words_add(&arguments, "%s", output);
    return arguments;
}

static bool has_flag(const words_t *flags, const char *start) {
    for (size_t i = 0; i < flags->count; i++)
        if (!strncmp(flags->items[i], start, strlen(start))) return true;
    return false;
}

static bool user_links(const words_t *flags) {
    return has_flag(flags, "-T") || has_flag(flags, "-Wl,") || has_flag(flags, "-nost");
}

// A program that is all assembly starts and ends as it would in RARS or Ripes.
static void complete_if_assembly(const tandem_config_t *config, words_t *files, words_t *flags) {
    if (user_links(flags) || has_flag(flags, "-l")) return;
    for (size_t i = 0; i < files->count; i++)
        if (!is_assembly_source(files->items[i])) return;
    bool has_entry = false;
    for (size_t i = 0; i < files->count && !has_entry; i++)
        has_entry = is_whole_program(config, files->items[i], flags);
    char *first = files->items[0];
    files->items[0] = allocated(strdup(complete_assembly(flags, first, !has_entry)));
    free(first);
}

// The files as one object, if only the firmware's loader can place them; else null.
static const char *object_for_loader(const tandem_config_t *config, const words_t *files,
                                     const words_t *flags, const char *name) {
    bool may_be_medlow = has_flag(flags, "-mcmodel=medlow");
    for (size_t i = 0; i < files->count; i++) {
        const char *file = files->items[i];
        const char *ending = strrchr(file, '.');
        may_be_medlow |= !ending || strcasecmp(ending, ".c") != 0;
    }
    if (user_links(flags) || !may_be_medlow) return NULL;
    if (files->count == 1 && is_elf_that(is_loadable, name)) return name;

    const char *object = scratch_path("program.o"), *log = scratch_path("log");
    words_t arguments = compiler_arguments(files, flags, object);
    words_add(&arguments, "-r");
    words_add(&arguments, "-nostdlib");
    bool needed = compile(config, &arguments, log) && needs_loader(config, object, name);
    words_free(&arguments);
    if (needed) print_file(log, stderr);
    return needed ? object : NULL;
}

static void refuse_other_abis(const tandem_config_t *config, const words_t *files,
                              const words_t *flags) {
    words_t arguments = {0};
    words_add_all(&arguments, files);
    words_add_all(&arguments, flags);
    const char *abi = abi_for(config, &arguments);
    for (size_t i = 0; i < files->count; i++)
        if (is_elf_that(is_loadable, files->items[i]))
            refuse_other_abi(config, abi, files->items[i]);
    words_free(&arguments);
}

static program_t *link_program(const tandem_config_t *config, const words_t *files,
                               const words_t *flags, const char *name) {
    refuse_other_abis(config, files, flags);
    const char *object = object_for_loader(config, files, flags, name);
    if (object) return program_around_object(config, object, name);

    const char *linked = scratch_path("program.elf");
    words_t arguments = compiler_arguments(files, flags, linked);
    if (!compile(config, &arguments, NULL))
        refuse("%s did not compile or link; the compiler's messages are above", name);
    words_free(&arguments);
    return program_open(linked, name);
}

program_t *program_build(const tandem_config_t *config, const words_t *files,
                         const words_t *flags) {
    const char *name = files->items[0];
    if (files->count == 1 && is_source(name)) refuse_if_empty(name);
    for (size_t i = 0; i < files->count; i++) {
        const char *file = files->items[i];
        if (!is_elf_that(is_linked, file)) continue;
        if (files->count > 1)
            refuse("%s is a whole program and cannot be linked with other files; to pass it "
                   "arguments, put them after `--`",
                   file);
        if (flags->count)
            refuse("%s is a compiler's option, and %s is compiled already; to pass it to the "
                   "program, put it after `--`",
                   flags->items[0], file);
        if (!is_elf_that(is_loadable, file)) return program_open(file, file);
    }
    words_t all_files = {0}, all_flags = {0};
    words_add_all(&all_files, files);
    words_add_all(&all_flags, flags);
    complete_if_assembly(config, &all_files, &all_flags);
    program_t *program = link_program(config, &all_files, &all_flags, name);
    words_free(&all_files);
    words_free(&all_flags);
    return program;
}

static bool defines_entry(const char *object) {
    program_t *program = program_open_any(object, object);
    bool found = !program_is_object(program) || program_symbol(program, "main").found ||
                 program_symbol(program, "_start").found;
    program_free(program);
    return found;
}

bool is_whole_program(const tandem_config_t *config, const char *file, const words_t *flags) {
    if (is_archive(file)) return false;
    if (!is_source(file)) return defines_entry(file);

    const char *object = scratch_path("probe.o");
    words_t files = {0};
    words_add(&files, "%s", file);
    words_t arguments = compiler_arguments(&files, flags, object);
    words_add(&arguments, "-c");
    words_add(&arguments, "-O0");
    words_add(&arguments, "-fno-lto");
    bool compiled = compile(config, &arguments, "/dev/null");
    words_free(&arguments);
    words_free(&files);
    return compiled && defines_entry(object);
}
