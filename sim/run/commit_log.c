// Lines are put together by hand, since printf would take several times as long as the engines.
#include "isa/bits.h"
#include "isa/csr.h"
#include "sim/run/outputs.h"
#include "tandem/isa.h"

#include <string.h>

static char *put_hex(char *next, const char *prefix, uint64_t value, unsigned bytes) {
    next = stpcpy(next, prefix);
    for (int shift = 8 * (int)bytes - 4; shift >= 0; shift -= 4)
        *next++ = "0123456789abcdef"[value >> shift & 15];
    return next;
}

static char *put_register(char *next, unsigned number, uint64_t value) {
    next = stpcpy(next, number < TANDEM_FIRST_F ? " x" : " f");
    number %= TANDEM_FIRST_F;
    *next++ = (char)('0' + (number < 10 ? number : number / 10));
    *next++ = (char)(number < 10 ? ' ' : '0' + number % 10);
    return put_hex(next, " 0x", value, 8);
}

static char *put_csr(char *next, unsigned number, uint64_t value) {
    next += sprintf(next, " c%u_%s", number, tandem_csr_name(number).text);
    return put_hex(next, " 0x", value, 8);
}

static char *put_float_csr(char *next, const tandem_retirement_t *retirement,
                           const tandem_machine_t *machine, unsigned number) {
    const bool is_written =
        retirement->csr_write && (retirement->csr == number || retirement->csr == CSR_fcsr);
    uint64_t value;
    if (!is_written && !(number == CSR_fflags && retirement->fflags)) return next;
    tandem_machine_csr(machine, number, &value);
    return put_csr(next, number, value);
}

// Spike sorts registers and CSRs together by number, and shows fcsr as its two parts.
static char *put_writes(char *next, const tandem_retirement_t *retirement,
                        const tandem_machine_t *machine) {
    const unsigned place = earlier(retirement->rd % TANDEM_FIRST_F, CSR_fcsr);
    for (unsigned number = 0; number <= CSR_fcsr; number++) {
        if (retirement->rd && number == place)
            next = put_register(next, retirement->rd, retirement->rd_value);
        if (number == CSR_fflags || number == CSR_frm)
            next = put_float_csr(next, retirement, machine, number);
    }
    const bool writes_other = retirement->csr_write && !csr_is_float(retirement->csr);
    return writes_other ? put_csr(next, retirement->csr, retirement->csr_value) : next;
}

void write_commit_log(const tandem_retirement_t *retirement, const tandem_machine_t *machine,
                      FILE *out) {
    if (retirement->trap) return;
    char line[256], *next = stpcpy(line, "core   0: ");
    *next++ = (char)('0' + retirement->mode);
    next = put_hex(next, " 0x", retirement->pc, 8);
    next = put_hex(next, " (0x", retirement->insn, (retirement->insn & 3) == 3 ? 4 : 2);
    *next++ = ')';
    next = put_writes(next, retirement, machine);
    if (retirement->mem_read) next = put_hex(next, " mem 0x", retirement->mem_addr, 8);
    if (retirement->mem_write) {
        next = put_hex(next, " mem 0x", retirement->mem_addr, 8);
        next = put_hex(next, " 0x", retirement->mem_wdata, 1U << (retirement->mem_size & 3));
    }
    *next++ = '\n';
    fwrite_unlocked(line, 1, (size_t)(next - line), out);
}
