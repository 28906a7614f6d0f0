#include "sim/grade/assignment.h"

#include "sim/support/files.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FORMAT_VERSION = 1, MOST_SECONDS = 3600, MOST_OUTPUT_BYTES = 1 << 26 };

bool is_rtl_file(const char *name) {
    return !fnmatch("*.sv", name, 0);
}

// An object whose keys are taken one by one, so that a message can name the one that is wrong.
typedef struct {
    json_t *rest; // a copy, which shares its values with the original
    const char *where;
} keys_t;

static keys_t open_keys(json_t *object, const char *where) {
    if (!json_is_object(object)) refuse("%s must be a JSON object, in { and }", where);
    return (keys_t){allocated(json_copy(object)), where};
}

// `format` is json_unpack's. `value` stays as it is if there is no such key.
static void take(const keys_t *keys, const char *key, const char *format, void *value) {
    json_t *found = json_object_get(keys->rest, key);
    json_error_t error;
    if (found && json_unpack_ex(found, &error, 0, format, value))
        refuse("%s: \"%s\" has the wrong type (%s)", keys->where, key, error.text);
    json_object_del(keys->rest, key);
}

static json_int_t take_count(const keys_t *keys, const char *key, json_int_t count,
                             json_int_t most) {
    json_int_t usual = count;
    take(keys, key, "I", &count);
    if (count != usual && (count < 1 || count > most))
        refuse("%s: \"%s\" must be from 1 to %s", keys->where, key,
               with_commas((uint64_t)most).text);
    return count;
}

static void close_keys(const keys_t *keys) {
    if (json_object_size(keys->rest))
        refuse("%s: there is no key \"%s\"; docs/classroom.md lists them", keys->where,
               json_object_iter_key(json_object_iter(keys->rest)));
    json_decref(keys->rest);
}

static words_t take_list(const keys_t *keys, const char *key) {
    json_t *list = NULL;
    take(keys, key, "o", &list);
    words_t words = {0};
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_is_string(json_array_get(list, i)))
            words_add(&words, "%s", json_string_value(json_array_get(list, i)));
    if (list && (!json_is_array(list) || words.count != json_array_size(list)))
        refuse("%s: \"%s\" must be a list of strings, as in [\"a\", \"b\"]", keys->where, key);
    return words;
}

// `folder` is where they must exist, unless it is null.
static words_t take_names(const keys_t *keys, const char *key, const char *folder) {
    const char *where = keys->where;
    words_t names = take_list(keys, key), paths = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (strchr(name, '/') || strchr(".-@", *name))
            refuse("%s: \"%s\" has '%s'; give a file's plain name, with no folder", where, key,
                   name);
        if (folder && access(words_add(&paths, "%s/%s", folder, name), R_OK) != 0)
            refuse("%s: \"%s\" names %s; put that file in %s", where, key, name, folder);
    }
    words_free(&paths);
    return names;
}

static test_t read_test(json_t *object, const char *where, const assignment_t *assignment) {
    test_t test = {.points = 1, .input = ""};
    const keys_t keys = open_keys(object, where);
    take(&keys, "name", "s", &test.name);
    take(&keys, "points", "F", &test.points);
    take(&keys, "input", "s", &test.input);
    take(&keys, "output", "s", &test.output);
    take(&keys, "status", "i", &test.status);
    take(&keys, "convention", "b", &test.convention);
    take(&keys, "lockstep", "b", &test.lockstep);
    take(&keys, "hidden", "b", &test.hidden);
    test.cycles = take_count(&keys, "cycles", 0, assignment->max_cycles);
    test.options = take_list(&keys, "options");
    test.arguments = take_list(&keys, "arguments");
    test.drivers = take_names(&keys, "drivers", assignment->folder);
    close_keys(&keys);
    if (!test.name || !*test.name) refuse("%s has no \"name\"; give it one", where);
    if (test.points < 0) refuse("%s: \"points\" must be 0 or more", where);
    return test;
}

static void check_files(const assignment_t *assignment, const char *path) {
    if (!assignment->files.count) refuse("%s: \"files\" is empty; list what is handed in", path);
    for (size_t i = 0; i < assignment->files.count; i++) {
        const char *name = assignment->files.items[i];
        if (!is_rtl_file(name)) continue;
        phrase_t original = phrase("%s/source/rtl/%s/%s", home_folder(),
                                   assignment->rtl ? assignment->rtl : "", name);
        if (!assignment->rtl || access(original.text, R_OK) != 0)
            refuse("%s: set \"rtl\" to the folder of rtl/ that has %s, such as \"tiny\"", path,
                   name);
    }
}

const assignment_t *assignment_read(const char *folder) {
    static assignment_t assignment;
    static words_t paths;
    const char *path = words_add(&paths, "%s/check.json", folder);
    if (access(path, F_OK) != 0)
        refuse("%s has no check.json; name an assignment's folder first, such as one of labs/",
               folder);
    contents_t text = read_text(path);
    json_error_t error;
    static json_t *root;
    root = json_loads(skip_byte_order_mark(text.bytes), JSON_REJECT_DUPLICATES, &error);
    if (!root) refuse("%s:%d: %s; correct the JSON there", path, error.line, error.text);
    free(text.bytes);

    const keys_t keys = open_keys(root, path);
    int version = 0;
    take(&keys, "version", "i", &version);
    if (version != FORMAT_VERSION)
        refuse("%s needs \"version\": %d, the one that this Tandem reads", path, FORMAT_VERSION);
    json_t *tests = NULL;
    take(&keys, "tests", "o", &tests);
    take(&keys, "rtl", "s", &assignment.rtl);
    assignment.folder = folder;
    assignment.files = take_names(&keys, "files", NULL);
    assignment.headers = take_names(&keys, "headers", folder);
    assignment.max_cycles = take_count(&keys, "max_cycles", 20000000, INT64_MAX);
    assignment.seconds = (int)take_count(&keys, "seconds", 60, MOST_SECONDS);
    assignment.output_bytes = (int)take_count(&keys, "output_bytes", 1 << 16, MOST_OUTPUT_BYTES);
    close_keys(&keys);
    check_files(&assignment, path);

    assignment.test_count = json_array_size(tests);
    if (!assignment.test_count) refuse("%s: \"tests\" must be a list of one test or more", path);
    assignment.tests = allocated(calloc(assignment.test_count, sizeof(test_t)));
    for (size_t i = 0; i < assignment.test_count; i++) {
        assignment.tests[i] = read_test(json_array_get(tests, i),
                                        phrase("%s, test %zu", path, i + 1).text, &assignment);
        assignment.points += assignment.tests[i].points;
    }
    return &assignment;
}
