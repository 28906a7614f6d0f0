// An object as the firmware's loader will see it: planned, with the library's symbols found and an
// address chosen. The host runs the loader's own code on it, to refuse or explain it beforehand.
#ifndef SIM_STAGED_H
#define SIM_STAGED_H

#include "firmware/loader/link.h"
#include "sim/support/files.h"
#include "tandem/config.h"

typedef struct {
    const tandem_config_t *config;
    const char *name; // as the user gave it, for messages
    const char *path;
    contents_t file;
    struct tandem_load_error error;
    struct link link;

    struct tandem_export *imports; // its undefined symbols; the address is 0 until one is found
    size_t import_count;
    struct tandem_exports exports; // those that the library has
    uint64_t heap_start;           // above the module
    uint64_t room;                 // from the module's base to the end of its memory
    const char *stripped;          // the copy that goes to the core
} staged_t;

// Opens and plans it with nothing to link against, or refuses.
staged_t *staged_open(const tandem_config_t *config, const char *path, const char *name);

// Plans it again, against `exports`.
void staged_plan(staged_t *staged);

// Links the library's part, and chooses the module's base.
void staged_place(staged_t *staged);

// Links the firmware that loads it, and returns that file's path. Once it is placed, the file also
// has the object's symbols and source lines.
const char *staged_link_image(const staged_t *staged);

// Writes those symbols and lines as assembly.
void staged_write_debug(const staged_t *staged, FILE *out);

// Writes a string in the assembler's quotes, or bytes as its directives.
void write_quoted(const char *text, FILE *out);
void write_bytes(const void *bytes, size_t size, FILE *out);

// Says the loader's error and exits.
_Noreturn void staged_refuse(const staged_t *staged);

void staged_free(staged_t *staged);

#endif
