// Reads firmware or a kernel.
#include "sim/os/os.h"
#include "sim/program/compile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { LARGEST_BYTES = 1 << 30, FIRST_ROOM = 1 << 20 };

// The start of a RISC-V Linux Image.
typedef struct {
    uint32_t code[2];
    uint64_t text_offset, bytes_in_memory;
    uint64_t unused[4];
    char magic[4];
} image_header_t;

static bool has_image_magic(const image_header_t *header) {
    return !memcmp(header->magic, "RSC\5", sizeof header->magic);
}

bool is_linux_image(const char *path) {
    image_header_t header;
    FILE *file = open_regular(path);
    if (!file) return false;
    bool matches = fread(&header, sizeof header, 1, file) && has_image_magic(&header);
    fclose(file);
    return matches;
}

// zlib passes on a file that is not compressed.
static contents_t read_unzipped(const char *path) {
    gzFile file = gzopen(path, "rbe");
    if (!file) refuse("cannot read %s (%s); check the name", path, strerror(errno));
    contents_t contents = {0};
    for (size_t room = FIRST_ROOM;; room *= 2) {
        if (room > LARGEST_BYTES)
            refuse("%s is larger than any RAM that Tandem can have; check the name", path);
        contents.bytes = allocated(realloc(contents.bytes, room + 1));
        contents.size += gzfread(contents.bytes + contents.size, 1, room - contents.size, file);
        if (contents.size < room) break;
    }
    contents.bytes[contents.size] = '\0';
    int error;
    gzerror(file, &error);
    if (error == Z_ERRNO) refuse("cannot read %s (%s); check the name", path, strerror(errno));
    if (error || !contents.size)
        refuse("%s is empty, cut short or damaged; copy or build it again", path);
    gzclose(file);
    return contents;
}

// Any bytes make a flat binary, so the likely mistakes are picked out.
static void refuse_if_not_code(contents_t file, const char *path) {
    static const struct {
        const char *start, *what;
    } mistakes[] = {
        {"\3757zXZ", "compressed with xz; unpack it first"},
        {"\x28\xb5\x2f\xfd", "compressed with zstd; unpack it first"},
        {"MZ", "another processor's kernel, or one that only EFI can unpack; give a RISC-V Image"},
        {"07070", "a cpio archive; give it as --initrd"},
    };
    if (is_source(path)) refuse("%s is source, not a kernel; run it without --kernel", path);
    for (size_t i = 0; i < COUNT(mistakes); i++)
        if (!strncmp(file.bytes, mistakes[i].start, strlen(mistakes[i].start)))
            refuse("%s is %s", path, mistakes[i].what);
}

static program_t *flat_payload(contents_t file, const char *path, uint64_t base, uint64_t *end) {
    image_header_t header = {0};
    if (file.size >= sizeof header) memcpy(&header, file.bytes, sizeof header);
    *end = base + file.size;
    if (!has_image_magic(&header))
        refuse_if_not_code(file, path);
    else if (header.bytes_in_memory > file.size)
        *end = base + (header.bytes_in_memory < UINT32_MAX ? header.bytes_in_memory : UINT32_MAX);

    program_t *program = allocated(calloc(1, sizeof *program));
    *program = (program_t){.name = path, .file = file, .entry = base};
    program_add_copy(program, base, file.bytes, file.size);
    return program;
}

static program_t *elf_payload(contents_t file, const char *path, uint64_t base, uint64_t *end) {
    program_t *program = program_of(file, path);
    // vmlinux starts at a virtual address, and newer OpenSBIs at 0. Both run wherever they are put.
    const bool is_movable = program->entry >> 63 || !program->entry;
    const uint64_t shift = is_movable ? base - program->segments[0].addr : 0;
    if (is_movable) program->entry = base;
    *end = base;
    for (size_t i = 0; i < program->segment_count; i++) {
        segment_t *segment = &program->segments[i];
        segment->addr += shift;
        if (segment->addr + segment->size > *end) *end = segment->addr + segment->size;
    }
    return program;
}

program_t *payload_open(const char *path, uint64_t base, uint64_t *end) {
    contents_t file = read_unzipped(path);
    return (strncmp(file.bytes, ELFMAG, SELFMAG) ? flat_payload : elf_payload)(file, path, base,
                                                                               end);
}
