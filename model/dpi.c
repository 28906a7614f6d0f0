// The C side of sim/rvfi/tandem_rvfi.sv. Each function returns a complaint, which is empty if there
// is none.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "tandem/checker.h"

typedef struct {
    tandem_machine_t *machine;
    tandem_checker_t *checker;
    tandem_error_t error;
} bench_t;

static bool configure(tandem_config_t *config, const char *words, tandem_error_t *error) {
    char copy[512], *rest;
    snprintf(copy, sizeof copy, "%s", words);
    const char *word = strtok_r(copy, " ", &rest);
    bool valid = tandem_config_init(config, word ? word : "", error);
    while (valid && (word = strtok_r(NULL, " ", &rest)))
        valid = tandem_config_set(config, word, error);
    return valid && tandem_config_check(config, error);
}

static const char *load(tandem_machine_t *machine, size_t room, const char *path) {
    FILE *image = fopen(path, "rb");
    if (!image) return strerror(errno);
    uint8_t *ram = tandem_machine_memory(machine, TANDEM_RAM_BASE, room);
    const char *complaint = !fread(ram, 1, room, image)  ? "it is empty"
                            : !memcmp(ram, "\177ELF", 4) ? "convert it with objcopy -O binary"
                            : fgetc(image) != EOF        ? "it is larger than ram_bytes"
                                                         : NULL;
    fclose(image);
    return complaint;
}

const char *tandem_dpi_open(const char *configuration, const char *image, void **handle) {
    bench_t *bench = *handle = calloc(1, sizeof *bench);
    tandem_config_t config;
    if (!bench) return strerror(ENOMEM);
    if (!configure(&config, configuration, &bench->error)) return bench->error.text;
    bench->machine = tandem_machine_new(&config, &(tandem_host_t){0});
    bench->checker = bench->machine ? tandem_checker_new(bench->machine) : NULL;
    if (!bench->checker) return strerror(ENOMEM);

    tandem_machine_set_pc(bench->machine, TANDEM_RAM_BASE);
    const char *complaint = load(bench->machine, config.ram_bytes, image);
    if (complaint)
        snprintf(bench->error.text, sizeof bench->error.text, "cannot load '%s': %s", image,
                 complaint);
    return bench->error.text;
}

const char *tandem_dpi_check(void *handle, uint64_t pc_rdata, uint32_t insn, uint8_t trap,
                             uint8_t intr, uint8_t interrupt, uint8_t rd_addr, uint64_t rd_wdata,
                             uint64_t mem_addr, uint8_t mem_rmask, uint8_t mem_wmask,
                             uint64_t mem_wdata) {
    bench_t *bench = handle;
    const tandem_rvfi_t rvfi = {pc_rdata, insn,      trap,      intr,      rd_addr,  rd_wdata,
                                mem_addr, mem_rmask, mem_wmask, mem_wdata, interrupt};
    tandem_check(bench->checker, &rvfi, &bench->error);
    return bench->error.text;
}

void tandem_dpi_close(void *handle) {
    bench_t *bench = handle;
    tandem_checker_free(bench->checker);
    tandem_machine_free(bench->machine);
    free(bench);
}
