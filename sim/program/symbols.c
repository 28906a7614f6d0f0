// The symbol table, by name and by address.
#include "sim/program/program.h"

#include <stdlib.h>
#include <string.h>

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

words_t program_input_files(const program_t *program) {
    symbols_t symbols = symbols_of(program);
    words_t files = {0};
    GElf_Sym symbol;
    for (const char *name; (name = next_symbol(&symbols, &symbol));)
        if (GELF_ST_TYPE(symbol.st_info) == STT_FILE) words_add(&files, "%s", name);
    return files;
}

// The span that a symbol gives to one kind's list; its size is zero if it gives none.
static span_t span_of(const program_t *program, span_kind_t kind, const GElf_Sym *symbol,
                      const char *name, const char *file) {
    GElf_Shdr section;
    if (!gelf_getshdr(elf_getscn(program->elf, symbol->st_shndx), &section)) return (span_t){0};
    unsigned type = GELF_ST_TYPE(symbol->st_info);
    uint64_t offset = symbol->st_value - section.sh_addr;
    bool is_code = section.sh_flags & SHF_EXECINSTR && offset < section.sh_size;
    bool is_label = is_code && type != STT_OBJECT && *name != '$' && *name != '.';
    bool is_global = GELF_ST_BIND(symbol->st_info) != STB_LOCAL;
    const bool belongs[SPAN_KINDS] = {
        [SPAN_LABEL] = is_label,
        [SPAN_FUNCTION] = is_label && (type == STT_FUNC || is_global),
        [SPAN_VARIABLE] = type == STT_OBJECT && symbol->st_size,
        // The assembler marks the start of each run of instructions.
        [SPAN_INPUT_FILE] = is_code && !strncmp(name, "$x", 2),
    };
    if (!belongs[kind]) return (span_t){0};
    // A label written in assembly has no size, and reaches to the end of its section.
    return (span_t){symbol->st_value, symbol->st_size ? symbol->st_size : section.sh_size - offset,
                    kind == SPAN_INPUT_FILE ? file : name, 2 * is_global + (type == STT_FUNC)};
}

// Of the names for one address, a global function with few leading underscores comes last, and
// wins.
static int compare_spans(const void *first, const void *second) {
    const span_t *a = first, *b = second;
    if (a->addr != b->addr) return a->addr < b->addr ? -1 : 1;
    if (a->rank != b->rank) return (int)a->rank - (int)b->rank;
    int plainer = (int)strspn(b->name, "_") - (int)strspn(a->name, "_");
    return plainer ? plainer : strcmp(b->name, a->name);
}

static spans_t sorted_spans(const program_t *program, span_kind_t kind) {
    symbols_t symbols = symbols_of(program);
    size_t most = symbols.data ? symbols.data->d_size / sizeof(Elf64_Sym) : 0;
    spans_t spans = {.items = allocated(calloc(most + 1, sizeof(span_t)))};
    const char *file = "";
    GElf_Sym symbol;
    for (const char *name; (name = next_symbol(&symbols, &symbol));) {
        if (GELF_ST_TYPE(symbol.st_info) == STT_FILE) file = name;
        span_t span = span_of(program, kind, &symbol, name, file);
        if (span.size) spans.items[spans.count++] = span;
    }
    qsort(spans.items, spans.count, sizeof(span_t), compare_spans);
    return spans;
}

const span_t *program_span(program_t *program, span_kind_t kind, uint64_t addr) {
    spans_t *spans = &program->spans[kind];
    if (!spans->items) *spans = sorted_spans(program, kind);
    const span_t *span = spans->items;
    for (size_t count = spans->count; count > 1; count -= count / 2)
        span += span[count / 2].addr <= addr ? count / 2 : 0;
    return addr - span->addr < span->size ? span : NULL;
}
