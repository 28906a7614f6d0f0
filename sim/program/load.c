// Puts a program and its arguments into a machine.
#include "sim/program/rebuild.h"

#include <inttypes.h>
#include <string.h>

char *program_bytes(const program_t *program, symbol_t symbol) {
    for (size_t i = 0; symbol.found && i < program->segment_count; i++) {
        const segment_t *segment = &program->segments[i];
        uint64_t offset = symbol.addr - segment->addr;
        if (offset < segment->file_size && symbol.size <= segment->file_size - offset)
            return segment->bytes + offset;
    }
    return NULL;
}

void program_set_arguments(program_t *program, const words_t *arguments) {
    symbol_t symbol = program_symbol(program, "__tandem_arguments");
    char *block = program_bytes(program, symbol);
    if (!block) {
        if (!arguments->count) return;
        refuse("%s has no place for arguments; build it with `tandem cc`, and do not strip it",
               program->name);
    }

    // Without its folder and ending, so that source and ELF file take the same cycles.
    const char *name = basename(program->name);
    words_t argv = {0};
    words_add(&argv, "%.*s", (int)strcspn(name, "."), name);
    words_add_all(&argv, arguments);

    uint32_t count = (uint32_t)argv.count;
    size_t size = sizeof count;
    for (size_t i = 0; i < argv.count; i++)
        size += strlen(argv.items[i]) + 1;
    if (size > symbol.size)
        refuse("the arguments take %zu bytes, and %s has room for %" PRIu64
               "; give it the data on standard input",
               size, program->name, symbol.size);
    block = mempcpy(block, &count, sizeof count);
    for (size_t i = 0; i < argv.count; i++)
        block = stpcpy(block, argv.items[i]) + 1;
    words_free(&argv);
}

_Noreturn static void refuse_small_ram(const program_t *program, const tandem_config_t *config,
                                       uint64_t needed) {
    uint64_t enough = config->ram_bytes;
    while (enough < needed)
        enough *= 2;
    refuse("%s is linked for %s of RAM, and there is %s; run it with --ram %" PRIu64
           "K, or build it again with `tandem cc --config %s --ram %" PRIu32 "K`",
           program->name, in_bytes(needed).text, in_bytes(config->ram_bytes).text, enough >> 10,
           config->name, config->ram_bytes >> 10);
}

_Noreturn static void refuse_outside(const program_t *program, const tandem_config_t *config,
                                     const char *what, uint64_t addr) {
    refuse("%s %s 0x%" PRIx64 ", outside the RAM at 0x%" PRIx64 " to 0x%" PRIx64
           "; build it again with %s",
           program->name, what, addr, TANDEM_RAM_BASE, TANDEM_RAM_BASE + config->ram_bytes - 1,
           command_to_rebuild(program, phrase("--config %s", config->name).text).text);
}

static void load_segment(const program_t *program, const tandem_config_t *config,
                         tandem_machine_t *machine, const segment_t *segment) {
    const uint64_t largest_ram = 1 << 30, offset = segment->addr - TANDEM_RAM_BASE;
    uint8_t *memory = tandem_machine_memory(machine, segment->addr, segment->size);
    if (memory)
        memcpy(memory, segment->bytes, segment->file_size);
    else if (offset < largest_ram && segment->size <= largest_ram - offset)
        refuse_small_ram(program, config, offset + segment->size);
    else
        refuse_outside(program, config, "is linked at", segment->addr);
}

void program_load(const program_t *program, const tandem_config_t *config,
                  tandem_machine_t *machine) {
    if (!config->ext_fd && program_symbol(program, "__tandem_needs_fpu").found)
        refuse("%s is built for a core with an FPU; run it with --config full, or build it again "
               "with `tandem cc --config %s`",
               program->name, config->name);
    for (size_t i = 0; i < program->segment_count; i++)
        load_segment(program, config, machine, &program->segments[i]);
    if (program->entry % 2 || !tandem_machine_memory(machine, program->entry, 2))
        refuse_outside(program, config, "starts at", program->entry);
    tandem_machine_set_pc(machine, program->entry);

    symbol_t tohost = program_symbol(program, "tohost");
    if (tohost.found)
        tandem_machine_set_host_words(machine, tohost.addr,
                                      program_symbol(program, "fromhost").addr);
}
