#include "sim/run/boot.h"

#include "sim/load/plan.h"
#include "sim/load/reply.h"

#include <stdlib.h>
#include <string.h>

struct boot {
    plan_t plan;
    size_t sent, answered;
    buffer_t request;
    reply_reader_t reader;
    phrase_t banner;
    bool quiet, banner_is_over;
};

static void load_rom(const tandem_config_t *config, tandem_machine_t *machine) {
    contents_t code = read_file(phrase("%s/runtime/boot.bin", home_folder()).text);
    uint8_t *rom = tandem_machine_memory(machine, TANDEM_ROM_BASE, code.size);
    if (!rom)
        refuse("the boot ROM's code takes %s, and rom_bytes is %u; raise it with --set",
               in_bytes(code.size).text, config->rom_bytes);
    memcpy(rom, code.bytes, code.size);
    free(code.bytes);
}

void prepare_machine(const run_options_t *options, const program_t *program,
                     tandem_machine_t *machine) {
    if (!options->boot)
        program_load(program, &options->machine.config, machine);
    else if (program_symbol(program, "tohost").found)
        refuse("%s has a `tohost`, which no board watches; leave out --boot", program->name);
    else
        load_rom(&options->machine.config, machine);
}

boot_t *boot_open(const program_t *program, const tandem_config_t *config, bool quiet) {
    boot_t *boot = allocated(calloc(1, sizeof *boot));
    boot_system_t system = system_of(config);
    boot->plan = plan_load(program, &system);
    boot->quiet = quiet;
    return boot;
}

void boot_close(boot_t *boot) {
    free(boot->request.bytes);
    free(boot->plan.steps);
    free(boot);
}

bool boot_is_loading(const boot_t *boot) {
    return boot && boot->answered < boot->plan.count;
}

int boot_read(boot_t *boot) {
    if (!buffer_left(&boot->request)) {
        if (boot->sent > boot->answered) return TANDEM_INPUT_NOT_YET;
        step_t step = boot->plan.steps[boot->sent++];
        buffer_forget(&boot->request);
        boot_send(buffer_put, &boot->request, &step.request, step.body);
    }
    return boot->request.bytes[boot->request.taken++];
}

static void add_to_banner(boot_t *boot, uint8_t byte) {
    if (byte >= ' ') boot->banner = phrase("%s%c", boot->banner.text, byte);
    boot->banner_is_over = byte == '\n' && *boot->banner.text;
    if (!boot->banner_is_over) return;
    if (strstr(boot->banner.text, BOOT_RAM_FAILED))
        refuse("the boot ROM says \"%s\"; check the RTL's memory and data cache",
               boot->banner.text);
    if (!boot->quiet) say("the boot ROM says \"%s\"", boot->banner.text);
}

void boot_write(boot_t *boot, uint8_t byte) {
    reply_t reply;
    if (!boot->banner_is_over)
        add_to_banner(boot, byte);
    else if (reply_read(&boot->reader, byte, &reply))
        reply_check(&reply, &boot->plan.steps[boot->answered++].request);
}
