#include "sim/program/abi.h"

#include "firmware/loader/object.h"

#include <fcntl.h>
#include <libelf.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *abi_of_code(Elf *elf) {
    const Elf64_Ehdr *header = elf64_getehdr(elf);
    if (!header || header->e_machine != EM_RISCV || header->e_type == ET_EXEC) return NULL;
    for (Elf_Scn *next = NULL; (next = elf_nextscn(elf, next));) {
        const Elf64_Shdr *section = elf64_getshdr(next);
        if (section && section->sh_flags & SHF_EXECINSTR && section->sh_size)
            return loader_abi_name(header->e_flags);
    }
    return NULL;
}

const char *abi_of_file(const char *path) {
    struct stat status;
    if (stat(path, &status) || !S_ISREG(status.st_mode)) return NULL;
    const int file = open(path, O_RDONLY);
    if (file < 0) return NULL;
    elf_version(EV_CURRENT);
    Elf *whole = elf_begin(file, ELF_C_READ, NULL), *member;
    const char *abi = NULL;
    // A file that is no archive is its own one member.
    for (Elf_Cmd next = ELF_C_READ; !abi && whole && (member = elf_begin(file, next, whole));) {
        abi = abi_of_code(member);
        next = elf_next(member);
        elf_end(member);
    }
    elf_end(whole);
    close(file);
    return abi;
}

static bool has_double(const char *march) {
    return strcspn(march, "dg") < strcspn(march, "_zx");
}

const char *abi_for(const tandem_config_t *config, const words_t *arguments) {
    if (!offers_hard_float(config)) return "lp64";
    const char *asked = NULL, *given = NULL;
    bool may_use_fpu = true;
    for (size_t i = 0; i < arguments->count; i++) {
        const char *argument = arguments->items[i];
        if (!strncmp(argument, "-mabi=", 6)) asked = argument + 6;
        if (!strncmp(argument, "-march=", 7)) may_use_fpu = has_double(argument + 7);
        const bool is_output = i && !strcmp(arguments->items[i - 1], "-o");
        const char *abi = is_output ? NULL : abi_of_file(argument);
        if (abi && (!given || !strcmp(abi, "lp64d"))) given = abi;
    }
    const char *wanted = asked ? asked : !may_use_fpu ? "lp64" : given;
    return wanted && !strcmp(wanted, "lp64") ? "lp64" : "lp64d";
}
