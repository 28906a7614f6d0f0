// Loads plug-ins: unlinked objects (`tandem cc -c`), static PIEs and shared objects.
#ifndef TANDEM_LOADER_H
#define TANDEM_LOADER_H

#include <stddef.h>
#include <stdint.h>

// Code compiled with -mcmodel=medlow reaches only the low RAM. For such a plug-in the loader puts
// there a veneer for each function and a copy of each constant; a variable has to be there already.
enum tandem_export_kind { TANDEM_FUNCTION, TANDEM_CONSTANT, TANDEM_VARIABLE };
#define TANDEM_LOW_DATA __attribute__((section(".lowdata")))

struct tandem_export {
    const char *name;
    uintptr_t address; // of a thread-local variable, the one in the thread that loads
    uint32_t bytes;    // of a constant
    enum tandem_export_kind kind;
};

// clang-format off
#define TANDEM_EXPORT_FUNCTION(name) \
    {#name, (uintptr_t)(name), 0, TANDEM_FUNCTION}
#define TANDEM_EXPORT_CONSTANT(name) \
    {#name, (uintptr_t)&(name), sizeof(__typeof__(name)), TANDEM_CONSTANT}
#define TANDEM_EXPORT_VARIABLE(name) \
    {#name, (uintptr_t)&(name), 0, TANDEM_VARIABLE}
// clang-format on

// What a plug-in's undefined symbols may name. A list hides the ones after it.
struct tandem_exports {
    const struct tandem_export *list;
    size_t count;
    const struct tandem_exports *next;
};

// The commonly used part of the C library, and libgcc's helpers.
const struct tandem_exports *tandem_library_exports(void);

// Puts a file into the firmware when it is compiled, as the bytes from `name` to `name_end`.
#define TANDEM_EMBED(name, path)                                                                   \
    __asm__(".pushsection .rodata." #name "\n.balign 8\n" #name ": .incbin \"" path "\"\n" #name   \
            "_end:\n.popsection");                                                                 \
    extern const char name[], name##_end[] /* NOLINT(bugprone-macro-parentheses) */

// One sentence, without a full stop or a newline.
struct tandem_load_error {
    char text[320];
};

struct tandem_module;

// Places and relocates the file, which is not needed afterwards, and runs its constructors. If it
// is refused, gives NULL and changes nothing but `error`.
struct tandem_module *tandem_load(const void *file, size_t bytes,
                                  const struct tandem_exports *exports,
                                  struct tandem_load_error *error);

// The address of a global symbol that the module defines, or NULL.
void *tandem_module_symbol(const struct tandem_module *module, const char *name);

// Runs the destructors and frees the memory.
void tandem_unload(struct tandem_module *module);

#endif
