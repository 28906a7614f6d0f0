// Links the firmware that carries an object to the core and loads it there.
#include "sim/program/abi.h"
#include "sim/program/compile.h"
#include "sim/relocs/staged.h"
#include "sim/support/message.h"

#include <inttypes.h>
#include <string.h>

void write_quoted(const char *text, FILE *out) {
    fputc('"', out);
    for (; *text; text++)
        fprintf(out, "\\%03o", (unsigned char)*text);
    fputc('"', out);
}

void write_bytes(const void *bytes, size_t size, FILE *out) {
    output_t file = output_open(scratch_path("bytes"));
    fwrite(bytes, 1, size, file.stream);
    output_close(&file);
    fputs(".incbin ", out);
    write_quoted(file.path, out);
    fputc('\n', out);
}

// The structures of firmware/loader/guest/run_object.c and <tandem/loader.h>. The list has room
// for every import, with those that were found first.
static void write_description(const staged_t *staged, FILE *out) {
    const struct link *link = &staged->link;
    fprintf(out,
            ".section .rodata\n.balign 8\n.globl __tandem_object\n__tandem_object:\n"
            ".dword .Lfile, .Lfile_end - .Lfile, .Lexports, %zu, 0\n"
            ".dword %" PRIu64 ", %" PRIu64 ", %" PRIu64 ", %d\n.Lexports:\n",
            staged->exports.count, link->base, staged->heap_start, loader_entry(link),
            link->low_ram_is_alias);
    for (size_t i = 0; i < staged->import_count; i++) {
        const struct tandem_export *import = &staged->imports[i];
        if (import->address)
            fprintf(out, ".dword .Lname%zu, %" PRIuPTR "\n.word %" PRIu32 ", %d\n", i,
                    import->address, import->bytes, import->kind);
    }
    fprintf(out, ".fill %zu, 8, 0\n", 3 * (staged->import_count - staged->exports.count));
    for (size_t i = 0; i < staged->import_count; i++) {
        fprintf(out, ".Lname%zu: .asciz ", i);
        write_quoted(staged->imports[i].name, out);
        fputc('\n', out);
    }
    fputs(".balign 8\n.Lfile: .incbin ", out);
    write_quoted(staged->stripped, out);
    fputs("\n.Lfile_end:\n", out);
}

static const char *write_assembly(const staged_t *staged) {
    output_t file = output_open(scratch_path("image.s"));
    write_description(staged, file.stream);
    if (staged->link.bytes_at_tp)
        fprintf(file.stream, ".section .tdata, \"awTR\"\n.balign %" PRIu32 "\n.zero %" PRIu32 "\n",
                staged->link.alignment, staged->link.bytes_at_tp);
    if (staged->link.base) staged_write_debug(staged, file.stream);
    output_close(&file);
    return file.path;
}

static const char *write_script(const staged_t *staged) {
    const struct link *link = &staged->link;
    output_t file = output_open(scratch_path("image.ld"));
    // Asking for a symbol pulls it from the libraries if they have it, and is no error if not.
    const struct symbol_table *symbols = &link->object.symbols;
    for (size_t i = 1; i < symbols->count; i++) {
        const char *name = loader_symbol_name(&link->object, symbols, i);
        if (symbols->entries[i].st_shndx == SHN_UNDEF && *name && !strpbrk(name, "\"\n"))
            fprintf(file.stream, "EXTERN(\"%s\")\n", name);
    }
    // The library's variables, such as optind, must be where the module can reach them.
    if (link->needs_low_ram && !link->low_ram_is_alias)
        fputs("SECTIONS { .low_library __low_ram : {\n"
              "    *libc.a:*(.data .data.* .sdata .sdata.* .bss .bss.* .sbss .sbss.*) BYTE(0)\n"
              "} __low_data = .; }\n",
              file.stream);
    fputs("INCLUDE tandem.ld\n", file.stream);
    if (link->base)
        fprintf(file.stream, "SECTIONS { .module %" PRIu64 " (NOLOAD) : { KEEP(*(.module)) } }\n",
                link->base);
    output_close(&file);
    return file.path;
}

const char *staged_link_image(const staged_t *staged) {
    const char *image = scratch_path("image.elf"), *log = scratch_path("image.log");
    words_t arguments = {0};
    const char *abi = abi_of_file(staged->path);
    if (abi && !strcmp(abi, "lp64")) words_add(&arguments, "-mabi=lp64");
    // The object's debug information is relocated for offset 0, so it goes before the start file.
    words_add(&arguments, "-nostartfiles");
    words_add(&arguments, "%s", write_assembly(staged));
    words_add(&arguments, "-l:start.o");
    words_add(&arguments, "-l:run_object.o");
    words_add(&arguments, "-T%s", write_script(staged));
    words_add(&arguments, "-o%s", image);
    if (!compile(staged->config, &arguments, log)) {
        print_file(log, stderr);
        refuse("%s cannot be packed with the loader, as the linker says above; link it with "
               "`tandem cc` instead",
               staged->name);
    }
    words_free(&arguments);
    return image;
}
