// relocate OBJECT BASE [NAME=ADDRESS]...: runs the loader's code on the host. It writes the bytes
// to loader.bin, and to same.ld a script that asks a linker for the same addresses.
#include "firmware/loader/link.h"
#include "sim/support/files.h"
#include "sim/support/message.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_EXPORTS = 64 };

static void write_script(struct link *link, const struct tandem_exports *exports) {
    output_t script = output_open("same.ld");
    for (size_t i = 0; i < exports->count; i++)
        fprintf(script.stream, "%s = %#" PRIxPTR ";\n", exports->list[i].name,
                exports->list[i].address);
    fputs("SECTIONS {\n", script.stream);
    for (size_t i = 1; i < link->object.section_count; i++) {
        if (!link->sections[i].is_loaded) continue;
        uint64_t address = link->base + link->sections[i].offset;
        const char *name = loader_section_name(&link->object, i);
        fprintf(script.stream, "%s %#" PRIx64 " : { *(%s) }\n", name, address, name);
        if (link->object.sections[i].sh_flags & SHF_TLS && !link->thread_pointer)
            link->thread_pointer = address;
    }
    fputs("}\n", script.stream);
    output_close(&script);
}

int main(int argc, char **argv) {
    static struct tandem_export list[MOST_EXPORTS];
    struct tandem_exports exports = {list, 0, NULL};
    if (argc < 3 || argc > 3 + MOST_EXPORTS) refuse("relocate OBJECT BASE [NAME=ADDRESS]...");
    for (int i = 3; i < argc; i++) {
        const char *name = strsep(&argv[i], "=");
        list[exports.count++] =
            (struct tandem_export){name, strtoull(argv[i], NULL, 0), 0, TANDEM_VARIABLE};
    }

    contents_t file = read_file(argv[1]);
    struct tandem_load_error error;
    struct link link = {.error = &error, .base = strtoull(argv[2], NULL, 0)};
    if (!loader_open(&link.object, file.bytes, file.size, &error) || !loader_plan(&link, &exports))
        refuse("%s", error.text);
    write_script(&link, &exports);
    if (!loader_check(&link)) refuse("%s", error.text);

    uint8_t *memory = allocated(malloc(link.bytes));
    loader_fill(&link, memory);
    output_t output = output_open("loader.bin");
    fwrite(memory, 1, link.bytes, output.stream);
    output_close(&output);
    free(memory);
    return 0;
}
