#include "sim/relocs/loadable.h"

#include "sim/program/abi.h"
#include "sim/program/rebuild.h"
#include "sim/relocs/staged.h"

#include <stdlib.h>
#include <string.h>

bool is_loadable(const program_t *program) {
    const Elf64_Ehdr *header = elf64_getehdr(program->elf);
    GElf_Phdr segment;
    for (int i = 0; gelf_getphdr(program->elf, i, &segment); i++)
        if (segment.p_type == PT_INTERP) return false;
    return header->e_type == ET_REL || header->e_type == ET_DYN;
}

bool needs_loader(const tandem_config_t *config, const char *path, const char *name) {
    staged_t *staged = staged_open(config, path, name);
    const struct object *object = &staged->link.object;
    size_t entry = loader_entry_label(object);
    bool needed = staged->link.needs_low_ram ||
                  (entry && ELF64_ST_BIND(object->labels.entries[entry].st_info) == STB_LOCAL);
    staged_free(staged);
    return needed;
}

void refuse_other_abi(const tandem_config_t *config, const char *abi, const char *path) {
    staged_free(staged_open(config, path, path));
    const char *own = abi_of_file(path);
    if (!own || !strcmp(own, abi)) return;
    const bool suits_full = !offers_hard_float(config) && !strcmp(own, "lp64d");
    const bool needs_flag = config->ext_fd && !strcmp(abi, "lp64");
    const phrase_t options =
        phrase("--config %s%s -c", config->name, needs_flag ? " -mabi=lp64" : "");
    refuse("%s is compiled for the %s ABI, and %s %s; %scompile it again with %s", path, own,
           !config->ext_fd  ? "a core with no FPU uses"
           : !config->ext_a ? "a core with no atomics uses"
                            : "this program uses",
           abi, suits_full ? "run it with --config full, or " : "",
           command_to_rebuild(program_open_any(path, path), options.text).text);
}

static void check_entry(const staged_t *staged) {
    const struct object *object = &staged->link.object;
    if (loader_find_label(object, "__gnu_lto_slim"))
        refuse("%s holds no machine code; compile it without -flto, or link it with `tandem cc`",
               staged->name);
    if (!loader_entry_label(object) && !object->header->e_entry)
        refuse("%s defines neither main nor _start; give it with the file that does", staged->name);
}

static void check_room(const staged_t *staged) {
    const struct link *link = &staged->link;
    if (link->bytes <= staged->room) return;
    if (!link->needs_low_ram || link->low_ram_is_alias)
        refuse("%s needs %s, and %s of RAM is free; use --ram for more", staged->name,
               in_bytes(link->bytes).text, in_bytes(staged->room).text);
    loader_refuse_low_ram(link, staged->room);
    staged_refuse(staged);
}

program_t *program_around_object(const tandem_config_t *config, const char *path,
                                 const char *name) {
    staged_t *staged = staged_open(config, path, name);
    check_entry(staged);
    staged_place(staged);
    check_room(staged);
    if (!loader_check(&staged->link)) staged_refuse(staged);
    program_t *program = program_open(staged_link_image(staged), name);
    staged_free(staged);
    return program;
}
