// A linked RV64 ELF file: what it loads, and the names of its addresses.
#ifndef SIM_PROGRAM_H
#define SIM_PROGRAM_H

#include "sim/support/files.h"
#include "sim/support/message.h"
#include "sim/support/words.h"
#include "tandem/machine.h"

#include <elfutils/libdw.h>

typedef struct {
    uint64_t addr;
    uint64_t size;      // in memory; what follows `file_size` is zero
    uint64_t file_size; // of `bytes`
    char *bytes;
    bool is_copy; // `bytes` is its own, and not in the program's file
} segment_t;

// Ends the name of the two instructions through which a loaded object reaches a far function.
#define VENEER_SUFFIX ".veneer"

typedef enum {
    SPAN_LABEL,      // any name in code
    SPAN_FUNCTION,   // one that is global, or declared a function
    SPAN_VARIABLE,   // data of a known size
    SPAN_INPUT_FILE, // code, named after the file that it came from
    SPAN_KINDS
} span_kind_t;

typedef struct {
    uint64_t addr, size;
    const char *name;
    unsigned rank; // among the names for one address
} span_t;

typedef struct {
    span_t *items; // in order of address; null until they are needed
    size_t count;
} spans_t;

typedef struct {
    const char *name; // as the user gave it, for messages
    contents_t file;
    Elf *elf;            // null for a flat binary
    Dwarf *dwarf;        // null until it is needed
    Dwarf_Die last_unit; // the latest that was found, which is the likeliest next
    void *subprograms;   // a tree of those in the units looked at so far
    spans_t spans[SPAN_KINDS];
    uint64_t entry;
    segment_t *segments;
    size_t segment_count;
    bool is_os; // its console is a terminal, and not a stream
} program_t;

// Opens any RV64 ELF file, or refuses with what it is instead.
program_t *program_open_any(const char *path, const char *name);

// Opens one that is linked to run at its own addresses.
program_t *program_open(const char *path, const char *name);
program_t *program_of(contents_t file, const char *name); // takes the contents over
void program_free(program_t *program);

segment_t *program_add_copy(program_t *program, uint64_t addr, const void *bytes, size_t size);

bool program_is_object(const program_t *program);

// Makes a program of what a user names: one ELF file, or sources and objects to link, with flags
// for the compiler.
program_t *program_build(const tandem_config_t *config, const words_t *files, const words_t *flags);

// Whether the file is a whole program: linked already, or defining `main` or `_start`.
bool is_whole_program(const tandem_config_t *config, const char *file, const words_t *flags);

// Writes argv into the program's image, with its name first.
void program_set_arguments(program_t *program, const words_t *arguments);

// Copies the program into a machine that has not run, and points the machine at it.
void program_load(const program_t *program, const tandem_config_t *config,
                  tandem_machine_t *machine);

typedef struct {
    bool found;
    uint64_t addr, size;
} symbol_t;

symbol_t program_symbol(const program_t *program, const char *name);

// The names of the sources and objects that it was made of, the library's too.
words_t program_input_files(const program_t *program);

// A variable's first value, in the program's image; null if it has none there.
char *program_bytes(const program_t *program, symbol_t symbol);

// The nearest span of a kind that starts at or below `addr`, if it reaches that far; else null.
const span_t *program_span(program_t *program, span_kind_t kind, uint64_t addr);

// Finds the debug information's compilation unit for some code.
bool program_unit(program_t *program, uint64_t addr, Dwarf_Die *unit);

// Finds its entry for the compiled function there.
bool program_subprogram(program_t *program, uint64_t addr, Dwarf_Die *function);

// A part that is not known is null. The strings last as long as the program.
typedef struct {
    const char *function;
    uint64_t offset;
    const char *file;
    const char *folder; // that a relative `file` starts from
    int line;
} location_t;

location_t program_locate(program_t *program, uint64_t addr);

// "main+0x1c (hello.c:7)", as far as it is known; else empty.
phrase_t location_text(const location_t *location);

// The path of the source file, which must be known.
phrase_t location_path(const location_t *location);

// "0x8000001c in main+0x1c (hello.c:7)", likewise.
phrase_t program_place(program_t *program, uint64_t addr);

// What the runtime leaves in FATAL_TRAP_SYMBOL before it exits for a trap that nobody handles.
typedef struct {
    uint64_t cause, pc, tval, return_address;
} trap_t;

#define FATAL_TRAP_SYMBOL "__tandem_fatal_trap"

// "load access fault on address 0x0 at", and the place.
phrase_t program_trap_text(program_t *program, const trap_t *trap);

// The same as a whole sentence, for a trap that has no handler.
phrase_t program_unhandled_trap_text(program_t *program, const trap_t *trap);

// The text of the source line, without its indentation; empty if it cannot be read.
phrase_t location_source(const location_t *location);

#endif
