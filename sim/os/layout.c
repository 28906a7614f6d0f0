// Puts an operating system's parts in RAM. From the bottom: the firmware, and the kernel on the
// next 2 MiB boundary. From the top: the device tree, the first instructions, and the initial RAM
// disk.
#include "sim/os/device_tree.h"
#include "sim/os/os.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define OPENSBI "/usr/lib/riscv64-linux-gnu/opensbi/generic/fw_dynamic.bin"

enum { PAGE_BYTES = 4096, MEGAPAGE_BYTES = 2 << 20 };
enum { TOP_BYTES = 32 << 10 }; // OpenSBI adds to the tree where it lies

// Where the hart starts. It hands over as QEMU does: its number in a0, the tree in a1, and in a2
// what OpenSBI's fw_dynamic needs to know of the next stage.
typedef struct {
    uint32_t code[6];
    uint64_t first_stage, tree;
    struct {
        uint64_t magic, version, entry, mode, options, hart;
    } next_stage;
} handover_t;

static handover_t handover(uint64_t first_stage, uint64_t next_stage, uint64_t tree) {
    return (handover_t){
        .code =
            {
                0x00000297, // auipc t0, 0
                0x00000513, // li    a0, 0
                0x0202b583, // ld    a1, 32(t0)
                0x02828613, // addi  a2, t0, 40
                0x0182b283, // ld    t0, 24(t0)
                0x00028067, // jr    t0
            },
        .first_stage = first_stage,
        .tree = tree,
        .next_stage = {.magic = 'O' | 'S' << 8 | 'B' << 16 | 'I' << 24,
                       .version = 2,
                       .entry = next_stage,
                       .mode = TANDEM_MODE_SUPERVISOR},
    };
}

static uint64_t round_up(uint64_t value, uint64_t unit) {
    return (value + unit - 1) / unit * unit;
}

// Null for none.
static const char *firmware_path(const os_options_t *options) {
    if (options->bios && !strcmp(options->bios, "none")) {
        if (!options->kernel) refuse("--bios none leaves nothing to run; add --kernel FILE");
        return NULL;
    }
    if (options->bios && strcmp(options->bios, "default") != 0) return options->bios;
    if (access(OPENSBI, R_OK) != 0)
        refuse("the default firmware, " OPENSBI ", is missing; install Debian's opensbi package, "
               "or give --bios FILE");
    return OPENSBI;
}

// Takes the firmware over.
static void join(program_t *kernel, program_t *firmware, uint64_t firmware_end) {
    for (size_t i = 0; i < kernel->segment_count; i++)
        if (kernel->segments[i].addr - TANDEM_RAM_BASE < firmware_end - TANDEM_RAM_BASE)
            refuse("%s is linked at 0x%" PRIx64 ", where the firmware lies; add --bios none if it "
                   "starts in M mode, as xv6 does",
                   kernel->name, kernel->segments[i].addr);
    for (size_t i = 0; i < firmware->segment_count; i++) {
        const segment_t *segment = &firmware->segments[i];
        program_add_copy(kernel, segment->addr, segment->bytes, segment->file_size)->size =
            segment->size;
    }
    kernel->entry = firmware->entry;
    program_free(firmware);
}

static program_t *open_code(const os_options_t *options, uint64_t *next_stage, uint64_t *end) {
    const char *path = firmware_path(options);
    uint64_t firmware_end = *end = TANDEM_RAM_BASE;
    program_t *firmware = path ? payload_open(path, TANDEM_RAM_BASE, &firmware_end) : NULL;
    *next_stage = *end = round_up(firmware_end, MEGAPAGE_BYTES);
    if (!options->kernel) return firmware;

    program_t *kernel = payload_open(options->kernel, *next_stage, end);
    *next_stage = kernel->entry;
    if (firmware) join(kernel, firmware, firmware_end);
    return kernel;
}

program_t *os_build(const os_options_t *options, const tandem_config_t *config, bool has_disk) {
    if (!config->ext_s)
        refuse("an operating system needs S mode and paging, which this %s core lacks; use "
               "--config full, or on a board a bitstream made with CONFIG=full",
               config->name);
    uint64_t next_stage, code_end;
    program_t *program = open_code(options, &next_stage, &code_end);
    contents_t initrd = options->initrd ? read_file(options->initrd) : (contents_t){0};

    // A kernel may keep the rest of its last megapage.
    const uint64_t initrd_room = round_up(initrd.size, PAGE_BYTES);
    const uint64_t needed =
        round_up(code_end - TANDEM_RAM_BASE, MEGAPAGE_BYTES) + initrd_room + TOP_BYTES;
    if (needed > config->ram_bytes)
        refuse("%s%s takes %s of RAM before it even starts, and there is %s; give it more with "
               "--ram, or make it smaller",
               program->name, options->initrd ? " with its initrd" : "", in_bytes(needed).text,
               in_bytes(config->ram_bytes).text);

    const uint64_t start = TANDEM_RAM_BASE + config->ram_bytes - TOP_BYTES;
    const uint64_t initrd_start = start - initrd_room, tree_start = start + PAGE_BYTES;
    contents_t tree = device_tree(config, &(tree_choices_t){has_disk, options->append, initrd_start,
                                                            initrd_start + initrd.size});
    handover_t first = handover(program->entry, next_stage, tree_start);
    if (initrd.size) program_add_copy(program, initrd_start, initrd.bytes, initrd.size);
    program_add_copy(program, start, &first, sizeof first);
    program_add_copy(program, tree_start, tree.bytes, tree.size);
    program->entry = start;
    program->is_os = true;
    free(initrd.bytes);
    free(tree.bytes);
    return program;
}
