#include "sim/load/plan.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

boot_system_t system_of(const tandem_config_t *config) {
    return (boot_system_t){
        .clock_hz = config->clock_hz,
        .ram_bytes = config->ram_bytes,
        .low_ram_bytes = config->low_ram_bytes,
        .features = (config->pipeline == TANDEM_PIPELINE_TINY ? BOOT_FEATURE_TINY : 0) |
                    (config->ext_a ? BOOT_FEATURE_A : 0) | (config->ext_b ? BOOT_FEATURE_B : 0) |
                    (config->ext_zicond ? BOOT_FEATURE_ZICOND : 0) |
                    (config->hpm_counters ? BOOT_FEATURE_HPM : 0) |
                    (config->ext_fd ? BOOT_FEATURE_FD : 0) | (config->ext_s ? BOOT_FEATURE_S : 0),
        .flash_start = config->flash_start,
        .flash_bytes = config->flash_bytes,
    };
}

tandem_config_t config_of(const boot_system_t *system) {
    tandem_config_t config;
    tandem_config_init(&config,
                       system->features & BOOT_FEATURE_TINY   ? "tiny"
                       : system->features & BOOT_FEATURE_FULL ? "full"
                                                              : "fast",
                       &(tandem_error_t){""});
    config.clock_hz = system->clock_hz;
    config.ram_bytes = system->ram_bytes;
    config.low_ram_bytes = system->low_ram_bytes;
    config.ext_a = !!(system->features & BOOT_FEATURE_A);
    config.ext_b = !!(system->features & BOOT_FEATURE_B);
    config.ext_zicond = !!(system->features & BOOT_FEATURE_ZICOND);
    config.ext_fd = !!(system->features & BOOT_FEATURE_FD);
    config.ext_s = !!(system->features & BOOT_FEATURE_S);
    if (!(system->features & BOOT_FEATURE_HPM)) config.hpm_counters = 0;
    return config;
}

static const char rebuild[] = "load its source instead, or build it with `tandem cc --board NAME`";

// The ISA string that the linker recorded, such as "rv64i2p1_m2p0_c2p0"; empty if there is none.
static phrase_t isa_of(const program_t *program) {
    enum { ATTRIBUTES = SHT_LOPROC + 3 };
    for (Elf_Scn *next = NULL; (next = elf_nextscn(program->elf, next));) {
        GElf_Shdr section;
        if (!gelf_getshdr(next, &section) || section.sh_type != ATTRIBUTES) continue;
        const Elf_Data *data = elf_rawdata(next, NULL);
        const char *isa = data && data->d_buf ? memmem(data->d_buf, data->d_size, "rv64", 4) : NULL;
        if (isa) return phrase("%.*s", (int)((const char *)data->d_buf + data->d_size - isa), isa);
    }
    return phrase("%s", "");
}

static bool names_extension(const char *isa, const char *name) {
    size_t length = strlen(name);
    while ((isa = strchr(isa, '_')))
        if (!strncasecmp(++isa, name, length) && isdigit((unsigned char)isa[length])) return true;
    return false;
}

static uint32_t needed_features(const program_t *program, const boot_system_t *system) {
    static const struct {
        const char *name;
        uint32_t feature; // zero if no configuration has it
    } extensions[] = {
        {"A", BOOT_FEATURE_A},           {"Zba", BOOT_FEATURE_B},
        {"Zbb", BOOT_FEATURE_B},         {"Zbs", BOOT_FEATURE_B},
        {"Zicond", BOOT_FEATURE_ZICOND}, {"Zbc", 0},
        {"F", BOOT_FEATURE_FD},          {"V", 0},
    };
    const phrase_t isa = isa_of(program);
    uint32_t needed = 0;
    for (size_t i = 0; i < COUNT(extensions); i++) {
        if (!names_extension(isa.text, extensions[i].name)) continue;
        if (!(system->features & extensions[i].feature))
            refuse("%s is built for another configuration: it may use the %s extension, which this "
                   "%s core lacks; %s",
                   program->name, extensions[i].name, config_of(system).name, rebuild);
        needed |= extensions[i].feature;
    }
    return needed;
}

// Checks that the addresses are memory, and gives how many of them the ROM can fill.
static uint32_t check_memory(const program_t *program, const boot_system_t *system, uint64_t addr,
                             uint64_t size) {
    const uint64_t largest = 1 << 30;
    bool is_low = addr < TANDEM_RAM_BASE;
    uint64_t offset = addr - (is_low ? TANDEM_LOW_RAM_BASE : TANDEM_RAM_BASE);
    uint32_t present = is_low ? system->low_ram_bytes : system->ram_bytes;
    if (offset >= (is_low ? present : largest) || size > largest)
        refuse("%s is linked at 0x%" PRIx64 ", where the board has no RAM; %s", program->name, addr,
               rebuild);
    if (offset + size > present)
        refuse("%s is too large: it is linked for %s of %sRAM, and the board has %s; %s",
               program->name, in_bytes(offset + size).text, is_low ? "low " : "",
               in_bytes(present).text, rebuild);
    return boot_room(system, (uint32_t)addr);
}

static void add_step(plan_t *plan, boot_kind_t kind, uint64_t addr, uint64_t size,
                     const void *body) {
    plan->steps[plan->count++] =
        (step_t){{.kind = kind, .addr = (uint32_t)addr, .size = (uint32_t)size}, body};
}

static void add_segment(plan_t *plan, const program_t *program, const boot_system_t *system,
                        const segment_t *segment) {
    uint32_t room = check_memory(program, system, segment->addr, segment->size);
    if (segment->file_size > room)
        refuse(
            "%s is too large: it has code or data in the last %d bytes of memory, which hold the "
            "boot ROM's stack; make it smaller, for instance with -Os",
            program->name, BOOT_STACK_BYTES);
    if (segment->file_size)
        add_step(plan, BOOT_WRITE, segment->addr, segment->file_size, segment->bytes);
    plan->body_bytes += segment->file_size;

    // The ROM clears its own stack last of all.
    uint64_t zeros = (segment->size < room ? segment->size : room) - segment->file_size;
    if (zeros) add_step(plan, BOOT_ZERO, segment->addr + segment->file_size, zeros, NULL);
}

plan_t plan_load(const program_t *program, const boot_system_t *system) {
    uint32_t features = needed_features(program, system);
    plan_t plan = {allocated(calloc(2 * program->segment_count + 1, sizeof(step_t))), 0, 0};
    for (size_t i = 0; i < program->segment_count; i++)
        add_segment(&plan, program, system, &program->segments[i]);
    // Without the runtime's start file, the link script puts the stack at the top of RAM.
    symbol_t stack = program_symbol(program, "__stack");
    if (stack.addr > TANDEM_RAM_BASE) check_memory(program, system, stack.addr - 1, 1);
    if (program->entry % 2 || !check_memory(program, system, program->entry, 2))
        refuse("%s starts at 0x%" PRIx64 ", where no code can be loaded; %s", program->name,
               program->entry, rebuild);
    add_step(&plan, BOOT_RUN, program->entry, 0, NULL);
    plan.steps[plan.count - 1].request.value = features;
    return plan;
}
