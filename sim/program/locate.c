// From addresses to functions and source lines.
#include "sim/program/program.h"
#include "sim/program/source.h"
#include "tandem/isa.h"

#include <dwarf.h>
#include <inttypes.h>
#include <string.h>

static void find_function(program_t *program, uint64_t addr, location_t *location) {
    const span_t *label = program_span(program, SPAN_LABEL, addr);
    if (!label) label = program_span(program, SPAN_FUNCTION, addr);
    if (!label) return;
    location->function = label->name;
    location->offset = addr - label->addr;
}

// GNU as gives ranges as they were before relaxation, so the line table must agree.
static bool unit_has(Dwarf_Die *unit, uint64_t addr) {
    return dwarf_haspc(unit, addr) > 0 && dwarf_getsrc_die(unit, addr);
}

bool program_unit(program_t *program, uint64_t addr, Dwarf_Die *unit) {
    // The linker leaves the lines of discarded functions near address 0.
    if (addr < TANDEM_LOW_RAM_BASE && !program_span(program, SPAN_LABEL, addr)) return false;
    if (!program->dwarf) program->dwarf = dwarf_begin_elf(program->elf, DWARF_C_READ, NULL);
    *unit = program->last_unit;
    bool found = unit->cu && unit_has(unit, addr);
    for (Dwarf_CU *next = NULL;
         !found && !dwarf_get_units(program->dwarf, next, &next, NULL, NULL, unit, NULL);)
        found = unit_has(unit, addr);
    if (found) program->last_unit = *unit;
    return found;
}

static void find_line(program_t *program, uint64_t addr, location_t *location) {
    Dwarf_Die unit;
    Dwarf_Line *line = program_unit(program, addr, &unit) ? dwarf_getsrc_die(&unit, addr) : NULL;
    if (!line) return;
    Dwarf_Attribute folder;
    location->folder = dwarf_formstring(dwarf_attr(&unit, DW_AT_comp_dir, &folder));
    location->file = dwarf_linesrc(line, NULL, NULL);
    dwarf_lineno(line, &location->line);
}

location_t program_locate(program_t *program, uint64_t addr) {
    location_t location = {0};
    find_function(program, addr, &location);
    find_line(program, addr, &location);
    return location;
}

phrase_t location_text(const location_t *location) {
    phrase_t line = {""};
    if (location->file) line = phrase("%s:%d", basename(location->file), location->line);
    if (!location->function) return line;
    phrase_t function = location->offset
                            ? phrase("%s+0x%" PRIx64, location->function, location->offset)
                            : phrase("%s", location->function);
    return location->file ? phrase("%s (%s)", function.text, line.text) : function;
}

phrase_t location_path(const location_t *location) {
    bool relative = *location->file != '/' && location->folder;
    return relative ? phrase("%s/%s", location->folder, location->file)
                    : phrase("%s", location->file);
}

phrase_t location_source(const location_t *location) {
    const words_t *lines = location->file ? source_lines(location_path(location).text) : NULL;
    if (!lines || location->line < 1 || (size_t)location->line > lines->count)
        return (phrase_t){""};
    const char *line = lines->items[location->line - 1];
    return printable(phrase("%.100s", line + strspn(line, " \t")).text);
}

phrase_t program_place(program_t *program, uint64_t addr) {
    location_t location = program_locate(program, addr);
    phrase_t name = location_text(&location);
    return phrase("0x%" PRIx64 "%s%s", addr, *name.text ? " in " : "", name.text);
}

phrase_t program_trap_text(program_t *program, const trap_t *trap) {
    enum { ILLEGAL = 2, MISALIGNED_LOAD = 4, STORE_FAULT = 7 };
    phrase_t detail = {""};
    if (trap->cause == ILLEGAL)
        detail = phrase(" 0x%0*" PRIx64, (trap->tval & 3) == 3 ? 8 : 4, trap->tval);
    if (trap->cause >= MISALIGNED_LOAD && trap->cause <= STORE_FAULT)
        detail = phrase(" on address 0x%" PRIx64, trap->tval);
    return phrase("%s%s at %s", tandem_cause_name(trap->cause), detail.text,
                  program_place(program, trap->pc).text);
}

phrase_t program_unhandled_trap_text(program_t *program, const trap_t *trap) {
    enum { FETCH_FAULT = 1 };
    const phrase_t text = program_trap_text(program, trap);
    if (trap->cause != FETCH_FAULT)
        return phrase("%s, and the program has no handler for it", text.text);
    return phrase(
        "%s, where there is no code; ra is %s, so check the jump or return that led there",
        text.text, program_place(program, trap->return_address).text);
}
