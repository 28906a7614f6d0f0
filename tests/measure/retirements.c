// What a co-simulation that compares only retirements would find.
#include "tandem/checker.h"
#include "tests/measure/suite.h"

enum { FINISHER = 0x00100000, PASS = 0x5555, FAIL = 0x3333, MOST_IDLE_CYCLES = 100000 };

static void drop_byte(void *context, uint8_t byte) {
    (void)context, (void)byte;
}

static int no_input(void *context) {
    (void)context;
    return TANDEM_INPUT_END;
}

static tandem_rvfi_t as_rvfi(const tandem_retirement_t *now, const tandem_retirement_t *before) {
    const uint8_t mask = (1U << (1U << now->mem_size)) - 1;
    // The trace port leaves out the first half of an instruction whose second cannot be fetched.
    enum { FETCH_FAULT = 1, FETCH_PAGE_FAULT = 12, LONG_INSTRUCTION = 3 };
    const bool cut_short =
        (now->cause == FETCH_FAULT || now->cause == FETCH_PAGE_FAULT) && now->tval != now->pc;
    return (tandem_rvfi_t){.pc_rdata = now->pc,
                           .insn = cut_short ? LONG_INSTRUCTION : now->insn,
                           .trap = now->trap,
                           .intr = before->trap,
                           .interrupt = before->cause % 16,
                           .rd_addr = now->rd < TANDEM_FIRST_F ? now->rd : 0,
                           .rd_wdata = now->rd_value,
                           .mem_addr = now->mem_addr,
                           .mem_rmask = now->mem_read ? mask : 0,
                           .mem_wmask = now->mem_write ? mask : 0,
                           .mem_wdata = now->mem_wdata};
}

static bool agrees(rtl_t *rtl, tandem_checker_t *checker, uint64_t limit) {
    tandem_retirement_t before = {0};
    for (uint64_t idle = 0; rtl->cycles < limit; idle++) {
        tandem_cycle_t cycle;
        if (!rtl_tick(rtl, &cycle) || idle > MOST_IDLE_CYCLES) return false;
        const tandem_retirement_t *now = &cycle.retired;
        if (!now->valid) continue;

        const tandem_rvfi_t rvfi = as_rvfi(now, &before);
        tandem_error_t error;
        if (!(now->cause >> 63) && !tandem_check(checker, &rvfi, &error)) {
            say("%s", error.text);
            return false;
        }
        const uint16_t command = now->mem_write && now->mem_addr == FINISHER ? now->mem_wdata : 0;
        if (command == PASS || command == FAIL) return command == PASS;
        before = *now;
        idle = 0;
    }
    return true;
}

uint64_t run_with_checker(const run_options_t *options, program_t *program) {
    const tandem_config_t *config = &options->machine.config;
    tandem_machine_t *machine = allocated(tandem_machine_new(config, &(tandem_host_t){0}));
    program_load(program, config, machine);
    tandem_checker_t *checker = allocated(tandem_checker_new(machine));
    rtl_t *rtl = rtl_open(options, program, (shim_console_t){NULL, drop_byte, no_input}, NULL);
    const bool passed = agrees(rtl, checker, options->max_cycles);
    const uint64_t cycles = rtl->cycles;
    rtl_close(rtl);
    tandem_checker_free(checker);
    tandem_machine_free(machine);
    return passed ? 0 : cycles;
}
