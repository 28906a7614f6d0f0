// Tandem's folders, and the reading and writing of whole files. A call that fails refuses.
#ifndef SIM_FILES_H
#define SIM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

// Where the command itself is, beside the runtime, the RTL and the simulators that came with it.
const char *home_folder(void);

// $TANDEM_CACHE, or tandem/ in the user's cache. It is made if need be.
const char *cache_folder(void);

// A new path that ends in `name`, in a private folder that is removed when this process exits.
const char *scratch_path(const char *name);

typedef struct {
    char *bytes; // with a NUL after them; the caller frees them
    size_t size;
} contents_t;

contents_t read_file(const char *path);
contents_t read_text(const char *path);    // refuses one with a NUL in it
contents_t read_lf_text(const char *path); // also one whose lines end in CR alone
const char *skip_byte_order_mark(const char *text);

// Null unless it is a regular file that can be read.
FILE *open_regular(const char *path);

// Copies the file at `path`, if there is one, to `out`.
void print_file(const char *path, FILE *out);

// A file that takes its name only once it is whole. One that is never closed is removed at exit.
// It keeps the permissions of a file that it replaces. "-" is standard output.
typedef struct {
    FILE *stream;
    const char *path;
    const char *partial; // where it is meanwhile
} output_t;

output_t output_open(const char *path);
void output_close(output_t *output);

// For a writer that removes `partial` and makes it anew, which no pipe or device must suffer. It
// may keep a file of its own beside that, with `ending` added.
output_t output_open_by_name(const char *path, const char *ending);

// Says that `path` cannot be written, for the reason in errno.
_Noreturn void refuse_output(const char *path);

#endif
