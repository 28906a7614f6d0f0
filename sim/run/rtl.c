#include "sim/run/rtl.h"

#include "sim/run/boot.h"
#include "sim/run/verilate.h"
#include "tandem/debug.h"
#include "tandem/disk.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(tandem_cycle_t) == SHIM_OBSERVED_BYTES, "harness.sv mirrors tandem_cycle_t");

static uint8_t *word_at(void *memory, uint32_t addr) {
    return tandem_machine_memory(memory, addr, sizeof(uint64_t));
}

static int64_t start_peripheral(void *context) {
    const rtl_t *rtl = context;
    return peripheral_before(rtl->peripheral, rtl->cycles);
}

// The cycle that is ending has been counted.
static int64_t run_peripheral(void *context, uint64_t access) {
    const rtl_t *rtl = context;
    return peripheral_cycle(rtl->peripheral, rtl->cycles - 1, access);
}

rtl_t *rtl_open(const run_options_t *options, const program_t *program, shim_console_t console,
                peripheral_t *peripheral) {
    const tandem_config_t *config = &options->machine.config;
    rtl_t *rtl = allocated(calloc(1, sizeof *rtl));
    rtl->disk = disk_view_open(&options->disk);
    rtl->memory = allocated(tandem_machine_new(config, &(tandem_host_t){.disk = rtl->disk}));
    prepare_machine(options, program, rtl->memory);
    if (options->wave) {
        rtl->wave = output_open_by_name(options->wave, ".hier");
        rtl->wave_from = options->wave_from;
        rtl->wave_until = options->wave_until;
    }

    rtl->peripheral = peripheral;
    rtl->api = load_shim(find_simulator(config, options->rtl, options->wave));
    rtl->setup = (shim_setup_t){
        .reset_pc = (uint32_t)tandem_machine_pc(rtl->memory),
        .tohost = (uint32_t)program_symbol(program, "tohost").addr,
        .fromhost = (uint32_t)program_symbol(program, "fromhost").addr,
        .ram_bytes = config->ram_bytes,
        .bus_noise = options->noise.bus,
        .interrupt_noise = options->noise.interrupts,
        .seed = options->power_up_seed,
        .console = console,
        .memory = rtl->memory,
        .word_at = word_at,
        .disk_read = tandem_disk_read,
        .disk_write = tandem_disk_write,
        .disk_interrupt = tandem_disk_interrupt,
        .peripheral = peripheral ? rtl : NULL,
        .peripheral_start = start_peripheral,
        .peripheral_cycle = run_peripheral,
    };
    rtl->shim = rtl->api->open(&rtl->setup);
    return rtl;
}

static uint64_t state_word(void *machine, const char *name, unsigned index) {
    uint64_t value;
    if (!tandem_machine_state(machine, name, index, &value))
        refuse(
            "the RTL's sim_state.sv asks for %s 0x%x, which the model lacks; correct one of them",
            name, index);
    return value;
}

void rtl_restart(rtl_t *rtl, tandem_machine_t *machine) {
    tandem_machine_settle(machine);
    tandem_machine_copy_memory(rtl->memory, machine);
    rtl->cycles = tandem_machine_cycles(machine);
    rtl->ahead_count = 0;
    if (rtl->wave_from < rtl->cycles) rtl->wave_from = rtl->cycles;
    rtl->setup.reset_pc = (uint32_t)tandem_machine_pc(machine);
    rtl->setup.state = machine;
    rtl->setup.state_word = state_word;
    rtl->api->close(rtl->shim);
    rtl->shim = rtl->api->open(&rtl->setup);
}

void rtl_write_word(rtl_t *rtl, uint64_t addr, uint64_t value) {
    uint8_t *word = tandem_machine_memory(rtl->memory, addr, sizeof value);
    if (word) memcpy(word, &value, sizeof value);
    if (addr != rtl->setup.tohost && addr != rtl->setup.fromhost)
        rtl->api->snoop(rtl->shim, (uint32_t)addr, value);
}

static void end_wave(rtl_t *rtl) {
    rtl->api->record(rtl->shim, (shim_wave_t){0}, 0);
    output_close(&rtl->wave);
}

uint64_t rtl_follow_wave_window(rtl_t *rtl, uint64_t limit) {
    if (rtl->wave.stream && rtl->wave_has_begun && rtl->cycles >= rtl->wave_until) end_wave(rtl);
    if (!rtl->wave.stream) return limit;
    if (!rtl->wave_has_begun && rtl->cycles >= rtl->wave_from) {
        const shim_wave_t file = {rtl->wave.partial, refuse_output, rtl->wave.path};
        rtl->api->record(rtl->shim, file, rtl->cycles);
        rtl->wave_has_begun = true;
    }
    uint64_t next = rtl->cycles < rtl->wave_from ? rtl->wave_from : rtl->wave_until;
    return next < limit ? next : limit;
}

void rtl_close(rtl_t *rtl) {
    if (rtl->wave.stream && rtl->cycles > rtl->wave_from) end_wave(rtl);
    if (rtl->wave.stream)
        say("%s is not written, because the run ended before --wave-cycles began", rtl->wave.path);
    rtl->api->close(rtl->shim);
    tandem_machine_free(rtl->memory);
    disk_view_close(&rtl->disk);
    free(rtl);
}

bool rtl_tick_whole(rtl_t *rtl, tandem_cycle_t *cycle) {
    bool sound = true;
    if (rtl->ahead_count) {
        *cycle = rtl->ahead[0];
        memmove(rtl->ahead, rtl->ahead + 1, --rtl->ahead_count * sizeof *cycle);
    } else {
        sound = rtl_tick(rtl, cycle);
    }
    tandem_retirement_t *retired = &cycle->retired;
    if (retired->rd < TANDEM_FIRST_F || retired->rd_value) return sound;

    while (sound && rtl->ahead_count < COUNT(rtl->ahead))
        sound = rtl_tick(rtl, &rtl->ahead[rtl->ahead_count++]);
    const tandem_float_result_t *result = &rtl->ahead[COUNT(rtl->ahead) - 1].float_result;
    if (sound && result->rd == retired->rd) {
        retired->rd_value = result->value;
        retired->fflags = result->fflags;
    }
    return sound;
}
