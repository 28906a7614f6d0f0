#include "tests/model/guest.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

FILE *run_on_source(const char *source, const char *command) {
    char folder[] = "/tmp/tandem-test-XXXXXX", path[64], *script;
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/source.s", folder);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "%s\n", source);
    assert_int_equal(fclose(file), 0);

    assert_true(asprintf(&script,
                         "set -e; cd %s; trap 'rm -r %s' EXIT; "
                         "riscv64-unknown-elf-as -march=rv64imafdc_zicsr_zifencei_zba_zbb_zbs "
                         "source.s -o source.o; %s",
                         folder, folder, command) > 0);
    FILE *output = popen(script, "r");
    free(script);
    assert_non_null(output);
    return output;
}

const image_t *assemble(const char *source) {
    static image_t image;
    FILE *output = run_on_source(
        source,
        "riscv64-unknown-elf-ld --no-relax -Ttext=0x80000000 -e 0x80000000 source.o -o elf; "
        "riscv64-unknown-elf-objcopy -O binary elf image; cat image");
    image.size = fread(image.bytes, 1, sizeof image.bytes, output);
    assert_int_equal(pclose(output), 0);
    assert_in_range(image.size, 2, sizeof image.bytes - 1);
    return &image;
}

tandem_config_t configure(const char *settings) {
    tandem_config_t config;
    tandem_error_t error;
    assert_true(tandem_config_init(&config, "fast", &error));
    char setting[64];
    for (int used; sscanf(settings, "%63s%n", setting, &used) == 1; settings += used)
        if (!tandem_config_set(&config, setting, &error)) fail_msg("%s", error.text);
    assert_true(tandem_config_check(&config, &error));
    return config;
}

static void write_console(void *context, uint8_t byte) {
    guest_t *guest = context;
    if (guest->output_size + 1 < sizeof guest->output)
        guest->output[guest->output_size++] = (char)byte;
}

static int read_console(void *context) {
    guest_t *guest = context;
    return guest->input && *guest->input ? (uint8_t)*guest->input++ : TANDEM_INPUT_END;
}

static bool observe(void *context, const tandem_retirement_t *retirement, uint64_t cycle) {
    guest_t *guest = context;
    guest->watch(guest->watcher, retirement, cycle);
    return true;
}

void guest_open(guest_t *guest, const image_t *image, const char *settings) {
    tandem_config_t config = configure(settings);
    guest->machine =
        tandem_machine_new(&config, &(tandem_host_t){.context = guest,
                                                     .console_write = write_console,
                                                     .console_read = read_console,
                                                     .retired = guest->watch ? observe : NULL});
    assert_non_null(guest->machine);
    memcpy(tandem_machine_memory(guest->machine, TANDEM_RAM_BASE, image->size), image->bytes,
           image->size);
    tandem_machine_set_pc(guest->machine, TANDEM_RAM_BASE);
}

tandem_stop_reason_t guest_run(guest_t *guest, engine_t engine, uint64_t cycle_limit) {
    if (engine == ISA) return tandem_isa_run(guest->machine, cycle_limit);
    if (!guest->timing) guest->timing = tandem_timing_new(guest->machine);
    assert_non_null(guest->timing);
    return tandem_timing_run(guest->timing, cycle_limit);
}

void guest_close(guest_t *guest) {
    tandem_timing_free(guest->timing);
    tandem_machine_free(guest->machine);
}
