#include "sim/abi/authorship.h"

#include <string.h>
#include <strings.h>

bool is_assembly(program_t *program, uint64_t addr) {
    Dwarf_Die die;
    if (program_unit(program, addr, &die)) return !program_subprogram(program, addr, &die);

    // A compiler names its source in the symbol table. For assembly that names none,
    // the linker gives the object's name.
    const span_t *file = program_span(program, SPAN_INPUT_FILE, addr);
    const char *ending = file ? strrchr(file->name, '.') : NULL;
    return ending && (!strcmp(ending, ".o") || !strcasecmp(ending, ".s"));
}

bool is_library(program_t *program, uint64_t addr) {
    static const char *const folders[] = {"newlib/lib",     "picolibc",
                                          "/libgcc/",       "firmware/runtime/",
                                          "firmware/libc/", "firmware/loader/"};
    if (addr < TANDEM_LOW_RAM_BASE) return true;
    Dwarf_Die unit;
    const char *source = program_unit(program, addr, &unit) ? dwarf_diename(&unit) : NULL;
    for (size_t i = 0; source && i < COUNT(folders); i++)
        if (strstr(source, folders[i])) return true;
    return false;
}

bool is_veneer(program_t *program, uint64_t addr) {
    const span_t *function = program_span(program, SPAN_FUNCTION, addr);
    return function && strstr(function->name, VENEER_SUFFIX);
}
