// Reads an ELF file, and says what is wrong with one that cannot run.
#include "sim/program/program.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static const char cure[] = "build it with `tandem cc`, or run its source";

_Noreturn static void refuse_cut(const program_t *program) {
    refuse("%s is cut short or damaged; copy or build it again", program->name);
}

static bool in_file(const program_t *program, uint64_t offset, uint64_t size) {
    return offset <= program->file.size && size <= program->file.size - offset;
}

static const char *machine_name(unsigned machine) {
    switch (machine) {
    case EM_386: return "x86";
    case EM_X86_64: return "x86-64";
    case EM_ARM:
    case EM_AARCH64: return "Arm";
    case EM_RISCV: return "RV32";
    default: return "another processor";
    }
}

static void check_header(const program_t *program) {
    GElf_Ehdr header;
    if (!program->elf || !gelf_getehdr(program->elf, &header)) refuse_cut(program);
    if (header.e_machine != EM_RISCV || header.e_ident[EI_CLASS] != ELFCLASS64)
        refuse("%s is built for %s, and Tandem is RV64; %s", program->name,
               machine_name(header.e_machine), cure);
    if (header.e_ident[EI_DATA] != ELFDATA2LSB)
        refuse("%s is big-endian, and Tandem is little-endian; %s", program->name, cure);
    if (!in_file(program, header.e_phoff, header.e_phnum * sizeof(Elf64_Phdr)) ||
        !in_file(program, header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr)))
        refuse_cut(program);
}

static program_t *read_any(contents_t file, const char *name) {
    program_t *program = allocated(calloc(1, sizeof *program));
    program->name = name;
    program->file = file;
    if (!program->file.size) refuse("%s is empty; copy or build it again", name);
    if (strncmp(program->file.bytes, ELFMAG, SELFMAG) != 0)
        refuse("%s is not an ELF file; give an ELF file, or source whose name ends in .c, .s or .S",
               name);
    elf_version(EV_CURRENT);
    program->elf = elf_memory(program->file.bytes, program->file.size);
    check_header(program);
    return program;
}

program_t *program_open_any(const char *path, const char *name) {
    return read_any(read_file(path), name);
}

bool program_is_object(const program_t *program) {
    return elf64_getehdr(program->elf)->e_type == ET_REL;
}

// How many bytes at the start of a segment hold only the ELF file's own headers. A linker puts
// them below the first section, which with -Ttext=0x80000000 is below RAM.
static uint64_t header_bytes(const program_t *program, const GElf_Phdr *segment) {
    if (segment->p_offset > sizeof(Elf64_Ehdr) || !elf_nextscn(program->elf, NULL)) return 0;
    uint64_t least = segment->p_memsz;
    for (Elf_Scn *next = NULL; (next = elf_nextscn(program->elf, next));) {
        GElf_Shdr section;
        if (!gelf_getshdr(next, &section)) refuse_cut(program);
        bool is_loaded = section.sh_flags & SHF_ALLOC && section.sh_type != SHT_NOTE;
        if (is_loaded && section.sh_size && section.sh_addr - segment->p_vaddr < least)
            least = section.sh_addr - segment->p_vaddr;
    }
    return least;
}

static void add_segment(program_t *program, const GElf_Phdr *segment) {
    uint64_t skipped = header_bytes(program, segment);
    if (segment->p_filesz > segment->p_memsz ||
        (segment->p_filesz && !in_file(program, segment->p_offset, segment->p_filesz)))
        refuse_cut(program);
    if (skipped == segment->p_memsz) return;
    bool has_bytes = skipped < segment->p_filesz;
    program->segments[program->segment_count++] = (segment_t){
        .addr = segment->p_paddr + skipped,
        .size = segment->p_memsz - skipped,
        .file_size = has_bytes ? segment->p_filesz - skipped : 0,
        .bytes = program->file.bytes + (has_bytes ? segment->p_offset + skipped : 0),
    };
}

program_t *program_open(const char *path, const char *name) {
    return program_of(read_file(path), name);
}

program_t *program_of(contents_t file, const char *name) {
    program_t *program = read_any(file, name);
    const Elf64_Ehdr *header = elf64_getehdr(program->elf);
    program->entry = header->e_entry;
    program->segments = allocated(calloc(header->e_phnum + 1, sizeof(segment_t)));
    for (int i = 0; i < header->e_phnum; i++) {
        GElf_Phdr segment;
        if (!gelf_getphdr(program->elf, i, &segment)) refuse_cut(program);
        if (segment.p_type == PT_INTERP)
            refuse("%s is linked for Linux, and Tandem runs bare-metal programs; %s", name, cure);
        if (segment.p_type == PT_LOAD) add_segment(program, &segment);
    }
    if (!program->segment_count) refuse("%s holds no code to load; %s", name, cure);
    return program;
}

segment_t *program_add_copy(program_t *program, uint64_t addr, const void *bytes, size_t size) {
    program->segments =
        allocated(reallocarray(program->segments, program->segment_count + 1, sizeof(segment_t)));
    segment_t *segment = &program->segments[program->segment_count++];
    *segment =
        (segment_t){addr, size, size, memcpy(allocated(malloc(size + 1)), bytes, size), true};
    return segment;
}

void program_free(program_t *program) {
    for (size_t i = 0; i < program->segment_count; i++)
        if (program->segments[i].is_copy) free(program->segments[i].bytes);
    tdestroy(program->subprograms, free);
    dwarf_end(program->dwarf);
    elf_end(program->elf);
    for (span_kind_t kind = 0; kind < SPAN_KINDS; kind++)
        free(program->spans[kind].items);
    free(program->segments);
    free(program->file.bytes);
    free(program);
}
