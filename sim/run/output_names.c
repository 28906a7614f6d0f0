// Keeps the files that a run writes from replacing its inputs, or each other.
#include "sim/program/compile.h"
#include "sim/run/run_options.h"

#include <elf.h>
#include <string.h>
#include <sys/stat.h>

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return !stat(a, &first) && !stat(b, &second) && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static bool is_elf(const char *path) {
    struct stat status;
    char magic[SELFMAG + 1] = "";
    FILE *file = !lstat(path, &status) && S_ISREG(status.st_mode) ? fopen(path, "rbe") : NULL;
    if (!file) return false;
    bool matches = fgets(magic, sizeof magic, file) && !strcmp(magic, ELFMAG);
    fclose(file);
    return matches;
}

void refuse_if_program(const run_options_t *options, const char *output) {
    bool is_program = is_source(output) || is_elf(output);
    for (size_t i = 0; i < options->files.count; i++)
        is_program |= is_same_file(output, options->files.items[i]);
    is_program |= options->peripheral && is_same_file(output, options->peripheral);
    if (is_program)
        refuse("%s is a program, and would be overwritten; give the option before it a file name "
               "of its own",
               output);
    const char *inputs[] = {options->os.bios, options->os.initrd, options->disk.path,
                            options->replay};
    for (size_t i = 0; i < COUNT(inputs); i++)
        if (inputs[i] && is_same_file(output, inputs[i]))
            refuse("%s is a part of this run, and would be overwritten; name another file", output);
}

bool writes_files(const run_options_t *options) {
    return options->stats || options->trace || options->signature || options->wave ||
           options->peripheral_wave || options->record || options->calls_file ||
           options->profile_file || options->callgrind || options->disk.is_saved;
}

void check_outputs(const run_options_t *options, const char *first, const char *second) {
    const char *outputs[] = {options->stats,
                             options->trace,
                             options->signature,
                             options->wave,
                             options->peripheral_wave,
                             options->record,
                             options->calls_file,
                             options->profile_file,
                             options->callgrind,
                             first,
                             second};
    for (size_t i = 0; i < COUNT(outputs); i++) {
        if (!outputs[i] || !strncmp(outputs[i], "/dev/", strlen("/dev/"))) continue;
        refuse_if_program(options, outputs[i]);
        for (size_t other = 0; other < i; other++)
            if (outputs[other] && !strcmp(outputs[i], outputs[other]))
                refuse("two options would both write %s; give each a file of its own", outputs[i]);
    }
}
