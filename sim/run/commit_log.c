// Lines are put together by hand, since printf would take several times as long as the engines.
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

void write_commit_log(const tandem_retirement_t *retirement, FILE *out) {
    if (retirement->trap) return;
    char line[256], *next = stpcpy(line, "core   0: ");
    *next++ = (char)('0' + retirement->mode);
    next = put_hex(next, " 0x", retirement->pc, 8);
    next = put_hex(next, " (0x", retirement->insn, (retirement->insn & 3) == 3 ? 4 : 2);
    *next++ = ')';
    if (retirement->rd) next = put_register(next, retirement->rd, retirement->rd_value);
    if (retirement->csr_write) {
        next += sprintf(next, " c%u_%s", retirement->csr, tandem_csr_name(retirement->csr).text);
        next = put_hex(next, " 0x", retirement->csr_value, 8);
    }
    if (retirement->mem_read) next = put_hex(next, " mem 0x", retirement->mem_addr, 8);
    if (retirement->mem_write) {
        next = put_hex(next, " mem 0x", retirement->mem_addr, 8);
        next = put_hex(next, " 0x", retirement->mem_wdata, 1U << (retirement->mem_size & 3));
    }
    *next++ = '\n';
    fwrite_unlocked(line, 1, (size_t)(next - line), out);
}
