#include "sim/program/rebuild.h"

#include "sim/program/compile.h"

#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

#define GCC_TEMPORARY "cc??????.o"

// With more, the command would not fit in a message.
enum { MOST_SOURCES = 64 };

static bool add_if_source(words_t *sources, phrase_t path) {
    if (!is_source(path.text) || access(path.text, F_OK)) return false;
    const phrase_t word = quoted(path.text);
    for (size_t i = 0; i < sources->count; i++)
        if (!strcmp(sources->items[i], word.text)) return true;
    if (sources->count < MOST_SOURCES) words_add(sources, "%s", word.text);
    return true;
}

// A compiler records a source's name without its folder.
static bool add_from_either_folder(words_t *sources, const char *built, phrase_t name) {
    const int folder_length = (int)(basename(built) - built);
    return add_if_source(sources, phrase("%.*s%s", folder_length, built, name.text)) ||
           add_if_source(sources, name);
}

// For assembly, the most that is recorded is the name of an object.
static void add_namesake(words_t *sources, const char *built, const char *name) {
    static const char *const endings[] = {".s", ".S", ".asm", ".c"};
    const char *dot = strrchr(name, '.');
    const int stem = dot ? (int)(dot - name) : (int)strlen(name);
    for (size_t i = 0; i < COUNT(endings); i++)
        if (add_from_either_folder(sources, built, phrase("%.*s%s", stem, name, endings[i])))
            return;
}

phrase_t command_to_rebuild(const program_t *program, const char *options) {
    words_t files = program_input_files(program), sources = {0};
    size_t unnamed = 0;
    for (size_t i = 0; i < files.count; i++) {
        if (is_source(files.items[i]))
            add_from_either_folder(&sources, program->name, phrase("%s", files.items[i]));
        else if (!fnmatch(GCC_TEMPORARY, files.items[i], 0))
            unnamed++;
        else
            add_namesake(&sources, program->name, files.items[i]);
    }
    const size_t named = sources.count;
    if (unnamed || !named) add_namesake(&sources, program->name, basename(program->name));

    phrase_t list = {""};
    for (size_t i = 0; i < sources.count; i++)
        list = phrase("%s %s", list.text, sources.items[i]);
    const phrase_t whole =
        phrase("`tandem cc %s%s -o %s`", options, list.text, quoted(program->name).text);
    const bool is_usable = sources.count && sources.count >= named + unnamed &&
                           strlen(whole.text) + 1 < sizeof whole.text;
    words_free(&files);
    words_free(&sources);
    return is_usable ? whole : phrase("`tandem cc %s`", options);
}
