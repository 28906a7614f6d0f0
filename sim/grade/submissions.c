#include "sim/grade/submissions.h"

#include "sim/support/files.h"

#include <dirent.h>
#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_FILE = 1 << 20 };

static bool is_litter(const char *name) {
    return *name == '.' || !strcmp(name, "__MACOSX");
}

static bool has_same_ending(const char *a, const char *b) {
    a = strrchr(a, '.'), b = strrchr(b, '.');
    return a && b && !strcasecmp(a, b);
}

words_t list_submissions(const assignment_t *assignment, const char *folder) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        refuse("cannot list %s (%s); give a folder that has a folder for each student", folder,
               strerror(errno));
    words_t found = {0}, paths = {0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name, *path = words_add(&paths, "%s/%s", folder, name);
        struct stat status;
        bool is_folder = !stat(path, &status) && S_ISDIR(status.st_mode);
        bool is_answer =
            assignment->files.count == 1 && has_same_ending(name, assignment->files.items[0]);
        if (!is_litter(name) && (is_folder || is_answer))
            words_add(&found, "%s", path);
        else if (!is_litter(name))
            say("%s is left out, since it is no submission; unpack it if it is an archive",
                printable(path).text);
        free(entries[i]);
    }
    free(entries);
    words_free(&paths);
    if (!found.count)
        refuse("%s has no folder for any student; for one student's files, use --submission",
               folder);
    return found;
}

// The least deep file of that name, in any letter case. A submission that is a file is that file.
static phrase_t find_file(const char *submission, const char *name, words_t *found) {
    FTS *tree =
        allocated(fts_open((char *[]){(char *)submission, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL));
    int depth = 0;
    for (FTSENT *entry; (entry = fts_read(tree));) {
        if (entry->fts_level && is_litter(entry->fts_name)) fts_set(tree, entry, FTS_SKIP);
        if (entry->fts_info != FTS_F ||
            (entry->fts_level && strcasecmp(entry->fts_name, name) != 0))
            continue;
        if (found->count && entry->fts_level > depth) continue;
        if (entry->fts_level < depth) words_free(found);
        depth = entry->fts_level;
        words_add(found, "%s", entry->fts_path);
    }
    fts_close(tree);
    if (!found->count) return phrase("%s is missing; hand in that file, and not a link", name);
    if (found->count > 1) return phrase("there are %zu of %s; hand in one", found->count, name);
    struct stat status;
    if (access(found->items[0], R_OK) != 0 || stat(found->items[0], &status) != 0)
        return phrase("%s cannot be read (%s)", name, strerror(errno));
    if (status.st_size > LARGEST_FILE)
        return phrase("%s is over the limit of %s", name, in_bytes(LARGEST_FILE).text);
    return (phrase_t){0};
}

static void copy_source(const char *from, const char *to) {
    contents_t source = read_file(from);
    const char *text = skip_byte_order_mark(source.bytes);
    output_t copy = output_open(to);
    fwrite(text, 1, source.size - (size_t)(text - source.bytes), copy.stream);
    output_close(&copy);
    free(source.bytes);
}

phrase_t gather_submission(const assignment_t *assignment, const char *submission,
                           const char *work) {
    phrase_t fault = {0};
    for (size_t i = 0; i < assignment->files.count && !*fault.text; i++) {
        const char *name = assignment->files.items[i];
        words_t found = {0};
        fault = find_file(submission, name, &found);
        if (found.count && !*fault.text)
            copy_source(found.items[0], phrase("%s/%s", work, name).text);
        words_free(&found);
    }
    return fault;
}
