#include "sim/relocs/staged.h"

#include "sim/program/program.h"
#include "sim/support/process.h"

#include <stdlib.h>
#include <string.h>

void staged_refuse(const staged_t *staged) {
    refuse("%s: %s", staged->name, staged->error.text);
}

void staged_plan(staged_t *staged) {
    struct link *link = &staged->link;
    loader_close(link);
    *link = (struct link){.object = link->object,
                          .error = &staged->error,
                          .low_ram_is_alias = staged->config->pipeline == TANDEM_PIPELINE_TINY};
    if (!loader_plan(link, &staged->exports)) staged_refuse(staged);
}

staged_t *staged_open(const tandem_config_t *config, const char *path, const char *name) {
    staged_t *staged = allocated(calloc(1, sizeof *staged));
    *staged = (staged_t){.config = config, .name = name, .path = path, .file = read_file(path)};
    struct object *object = &staged->link.object;
    if (!loader_open(object, staged->file.bytes, staged->file.size, &staged->error))
        staged_refuse(staged);
    staged_plan(staged);

    staged->imports = allocated(calloc(object->symbols.count + 1, sizeof *staged->imports));
    for (size_t i = 1; i < object->symbols.count; i++)
        if (object->symbols.entries[i].st_shndx == SHN_UNDEF)
            staged->imports[staged->import_count++].name =
                loader_symbol_name(object, &object->symbols, i);
    return staged;
}

// Debug information is most of an object, and the core has no use for it. objcopy cannot rewrite
// what lld has linked.
static const char *strip(const staged_t *staged) {
    if (staged->link.object.is_linked) return staged->path;
    const char *stripped = scratch_path("stripped.o");
    words_t command = {0};
    words_add(&command, "riscv64-unknown-elf-objcopy");
    words_add(&command, "--strip-debug");
    words_add(&command, "%s%s", *staged->path == '/' ? "" : "./", staged->path);
    words_add(&command, "%s", stripped);
    if (!run_tool(&command, NULL))
        refuse("%s is damaged, as objcopy says above; compile it again", staged->name);
    words_free(&command);
    return stripped;
}

static void describe(struct tandem_export *import, const struct object *image, size_t label,
                     uint64_t thread_pointer) {
    const Elf64_Sym *symbol = &image->labels.entries[label];
    uint64_t flags = symbol->st_shndx < image->section_count
                         ? image->sections[symbol->st_shndx].sh_flags
                         : SHF_WRITE;
    import->address = symbol->st_value + (flags & SHF_TLS ? thread_pointer : 0);
    import->bytes = (uint32_t)symbol->st_size;
    import->kind = flags & SHF_EXECINSTR ? TANDEM_FUNCTION
                   : flags & SHF_WRITE   ? TANDEM_VARIABLE
                                         : TANDEM_CONSTANT;
}

static uint64_t value_of(const struct object *image, const char *name) {
    return image->labels.entries[loader_find_label(image, name)].st_value;
}

static void choose_base(staged_t *staged, const struct object *image) {
    struct link *link = &staged->link;
    staged->heap_start = value_of(image, "__heap_start");
    bool on_heap = !link->needs_low_ram || link->low_ram_is_alias;
    uint64_t end = on_heap ? value_of(image, "__heap_end")
                           : (uint64_t)TANDEM_LOW_RAM + staged->config->low_ram_bytes;
    link->base = loader_round_up(on_heap ? staged->heap_start : value_of(image, "__low_ram_free"),
                                 link->alignment);
    staged->room = end > link->base ? end - link->base : 0;
    if (on_heap) staged->heap_start = loader_round_up(link->base + link->bytes, 16);
    if (on_heap && link->needs_low_ram) link->base = loader_low_alias(link->base);
}

// The image is linked twice. Only numbers differ the second time, so every address stays.
void staged_place(staged_t *staged) {
    staged->stripped = strip(staged);
    contents_t file = read_file(staged_link_image(staged));
    struct object image;
    if (!loader_open(&image, file.bytes, file.size, &staged->error)) staged_refuse(staged);

    uint64_t thread_pointer = value_of(&image, "__tls_base");
    struct tandem_export *found = allocated(calloc(staged->import_count + 1, sizeof *found));
    staged->exports.list = found;
    for (size_t i = 0; i < staged->import_count; i++) {
        size_t label = loader_find_label(&image, staged->imports[i].name);
        if (!label || ELF64_ST_BIND(image.labels.entries[label].st_info) == STB_LOCAL) continue;
        describe(&staged->imports[i], &image, label, thread_pointer);
        found[staged->exports.count++] = staged->imports[i];
    }
    staged_plan(staged);
    staged->link.thread_pointer = thread_pointer;
    choose_base(staged, &image);
    free(file.bytes);
}

void staged_free(staged_t *staged) {
    loader_close(&staged->link);
    free((void *)staged->exports.list);
    free(staged->imports);
    free(staged->file.bytes);
    free(staged);
}
