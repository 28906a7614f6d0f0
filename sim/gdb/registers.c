#include "sim/gdb/registers.h"

#include "tandem/debug.h"
#include "tandem/isa.h"

enum { CSR_FFLAGS = 1, CSR_FCSR = 3 };

bool register_read(const tandem_machine_t *machine, const tandem_config_t *config, unsigned number,
                   uint64_t *value) {
    if (number >= REGISTER_FIRST_CSR && number < REGISTER_MODE)
        return tandem_machine_csr(machine, number - REGISTER_FIRST_CSR, value);
    *value = number == REGISTER_PC ? tandem_machine_pc(machine)
             : number == REGISTER_MODE
                 ? tandem_machine_mode(machine)
                 : tandem_machine_register(machine, number - (number > REGISTER_PC));
    return number <= REGISTER_PC || number == REGISTER_MODE ||
           (number < REGISTER_FIRST_CSR && config->ext_fd);
}

bool register_write(tandem_machine_t *machine, unsigned number, uint64_t value) {
    if (number == REGISTER_MODE) return tandem_machine_set_mode(machine, value);
    if (number >= REGISTER_FIRST_CSR)
        return tandem_machine_set_csr(machine, number - REGISTER_FIRST_CSR, value);
    if (number == REGISTER_PC)
        tandem_machine_set_pc(machine, value);
    else
        tandem_machine_set_register(machine, number - (number > REGISTER_PC), value);
    return true;
}

static void describe(const char *name, unsigned number, const char *type, FILE *out) {
    // What GDB puts back after it has called a function.
    const bool is_restored = number <= REGISTER_FIRST_CSR + CSR_FCSR;
    fprintf(out, "<reg name='%s' regnum='%u' bitsize='64' type='%s' save-restore='%s'/>\n", name,
            number, type, is_restored ? "yes" : "no");
}

static void describe_csr(unsigned csr, FILE *out) {
    describe(tandem_csr_name(csr).text, REGISTER_FIRST_CSR + csr, "int", out);
}

// Leaves out the counters and PMP entries that are only zeros.
static bool is_worth_showing(const tandem_config_t *config, unsigned csr) {
    enum { PMPCFG0 = 0x3a0, PMPADDR0 = 0x3b0, PMP_END = 0x3f0, PMP_ENTRIES = 8, FIRST_HPM = 3 };
    const unsigned family = csr - csr % 32;
    if (family == 0x320 || family == 0xb00 || family == 0xc00)
        return csr % 32 < FIRST_HPM + config->hpm_counters;
    return csr <= PMPCFG0 || csr >= PMP_END || csr - PMPADDR0 < PMP_ENTRIES;
}

// With its default of Linux, GDB would step by planting breakpoints, and so lose every trap.
void write_target_description(const tandem_machine_t *machine, const tandem_config_t *config,
                              FILE *out) {
    fputs("<target version='1.0'><architecture>riscv:rv64</architecture><osabi>none</osabi>\n"
          "<feature name='org.gnu.gdb.riscv.cpu'>\n",
          out);
    for (unsigned i = 0; i < REGISTER_PC; i++)
        describe(tandem_register_name(i), i, "int", out);
    describe("pc", REGISTER_PC, "code_ptr", out);
    if (config->ext_fd) {
        fputs("</feature><feature name='org.gnu.gdb.riscv.fpu'>\n", out);
        for (unsigned i = 0; i < TANDEM_FIRST_F; i++)
            describe(tandem_register_name(TANDEM_FIRST_F + i), REGISTER_FIRST_F + i, "ieee_double",
                     out);
        for (unsigned csr = CSR_FFLAGS; csr <= CSR_FCSR; csr++)
            describe_csr(csr, out);
    }
    fputs("</feature><feature name='org.gnu.gdb.riscv.csr'>\n", out);
    uint64_t value;
    for (unsigned csr = CSR_FCSR + 1; REGISTER_FIRST_CSR + csr < REGISTER_MODE; csr++)
        if (tandem_machine_csr(machine, csr, &value) && is_worth_showing(config, csr))
            describe_csr(csr, out);
    fputs("</feature><feature name='org.gnu.gdb.riscv.virtual'>\n", out);
    describe("priv", REGISTER_MODE, "int", out);
    fputs("</feature></target>\n", out);
}
