// From names to addresses, and from addresses to functions and source lines.
#include "sim/program/program.h"

#include <ctype.h>
#include <dwarf.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    Elf *elf;
    Elf_Data *data;
    size_t strings;
    int next;
} symbols_t;

static symbols_t symbols_of(const program_t *program) {
    for (Elf_Scn *section = NULL; (section = elf_nextscn(program->elf, section));) {
        GElf_Shdr header;
        if (gelf_getshdr(section, &header) && header.sh_type == SHT_SYMTAB)
            return (symbols_t){program->elf, elf_getdata(section, NULL), header.sh_link, 0};
    }
    return (symbols_t){0};
}

// The name of the next defined symbol, or null after the last.
static const char *next_symbol(symbols_t *symbols, GElf_Sym *symbol) {
    while (gelf_getsym(symbols->data, symbols->next++, symbol)) {
        const char *name = elf_strptr(symbols->elf, symbols->strings, symbol->st_name);
        if (name && *name && symbol->st_shndx != SHN_UNDEF) return name;
    }
    return NULL;
}

symbol_t program_symbol(const program_t *program, const char *wanted) {
    symbols_t symbols = symbols_of(program);
    symbol_t result = {0};
    GElf_Sym symbol;
    // The last one, since global symbols come after local ones.
    for (const char *name; (name = next_symbol(&symbols, &symbol));)
        if (!strcmp(name, wanted)) result = (symbol_t){true, symbol.st_value, symbol.st_size};
    return result;
}

// A label written in assembly has no size, and reaches to the end of its section.
static bool covers(const program_t *program, const GElf_Sym *symbol, uint64_t addr) {
    GElf_Shdr section;
    if (!gelf_getshdr(elf_getscn(program->elf, symbol->st_shndx), &section)) return false;
    uint64_t end =
        symbol->st_size ? symbol->st_value + symbol->st_size : section.sh_addr + section.sh_size;
    return section.sh_flags & SHF_EXECINSTR && symbol->st_value <= addr && addr < end;
}

static void find_function(const program_t *program, uint64_t addr, location_t *location) {
    symbols_t symbols = symbols_of(program);
    GElf_Sym symbol;
    for (const char *name; (name = next_symbol(&symbols, &symbol));) {
        bool is_assemblers_own = *name == '$' || *name == '.';
        if (is_assemblers_own || !covers(program, &symbol, addr)) continue;
        if (location->function && addr - symbol.st_value > location->offset) continue;
        location->function = name;
        location->offset = addr - symbol.st_value;
    }
}

static void find_line(program_t *program, uint64_t addr, location_t *location) {
    if (!program->dwarf) program->dwarf = dwarf_begin_elf(program->elf, DWARF_C_READ, NULL);
    Dwarf_Die unit;
    for (Dwarf_CU *next = NULL;
         !dwarf_get_units(program->dwarf, next, &next, NULL, NULL, &unit, NULL);) {
        Dwarf_Line *line = dwarf_haspc(&unit, addr) > 0 ? dwarf_getsrc_die(&unit, addr) : NULL;
        if (!line) continue;
        Dwarf_Attribute folder;
        location->folder = dwarf_formstring(dwarf_attr(&unit, DW_AT_comp_dir, &folder));
        location->file = dwarf_linesrc(line, NULL, NULL);
        dwarf_lineno(line, &location->line);
        return;
    }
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

static FILE *open_source(const location_t *location) {
    if (!location->file) return NULL;
    bool relative = *location->file != '/' && location->folder;
    phrase_t path = phrase("%s/%s", relative ? location->folder : "", location->file);
    struct stat status;
    return !stat(path.text, &status) && S_ISREG(status.st_mode) ? fopen(path.text, "re") : NULL;
}

phrase_t location_source(const location_t *location) {
    FILE *source = open_source(location);
    if (!source) return (phrase_t){""};
    char *line = NULL;
    size_t room = 0;
    int number = 0;
    while (number < location->line && getline(&line, &room, source) >= 0)
        number++;
    fclose(source);

    phrase_t text =
        phrase("%.100s", line && number == location->line ? line + strspn(line, " \t") : "");
    free(line);
    text.text[strcspn(text.text, "\r\n")] = '\0';
    for (char *c = text.text; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = ' ';
    return text;
}
