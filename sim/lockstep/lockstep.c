#include "sim/lockstep/lockstep.h"

#include <assert.h>
#include <string.h>

static void note_write(console_use_t *use, uint8_t byte) {
    use->writes++;
    use->byte = byte;
}

void lockstep_model_wrote(lockstep_t *lockstep, uint8_t byte) {
    // Once the host has taken a command from `tohost`, it is the host that prints, not the UART.
    if (!lockstep->host_word_count) note_write(&lockstep->expected_console, byte);
}

int lockstep_model_read(lockstep_t *lockstep, int answer) {
    lockstep->expected_console.reads++;
    return lockstep->console_answer = answer;
}

static void rtl_wrote(void *context, uint8_t byte) {
    note_write(&((lockstep_t *)context)->actual_console, byte);
}

static int rtl_read(void *context) {
    lockstep_t *lockstep = context;
    lockstep->actual_console.reads++;
    return lockstep->console_answer;
}

shim_console_t lockstep_rtl_console(lockstep_t *lockstep) {
    return (shim_console_t){lockstep, rtl_wrote, rtl_read};
}

void lockstep_host_answered(lockstep_t *lockstep, uint64_t addr, uint64_t value) {
    size_t next = lockstep->host_word_count++;
    assert(next < COUNT(lockstep->host_words));
    lockstep->host_words[next].addr = addr;
    lockstep->host_words[next].value = value;
}

void lockstep_restart(lockstep_t *lockstep, const tandem_machine_t *machine) {
    *lockstep = (lockstep_t){.cycle = tandem_machine_cycles(machine)};
    for (unsigned i = 0; i < COUNT(lockstep->registers); i++)
        lockstep->registers[i] = tandem_machine_register(machine, i);
}

static void remember(lockstep_t *lockstep, const tandem_retirement_t *retirement) {
    lockstep->retired[lockstep->retirements++ % LOCKSTEP_HISTORY] =
        (past_retirement_t){lockstep->cycle, *retirement, lockstep->registers[retirement->rd]};
    lockstep->registers[retirement->rd] = retirement->rd_value;
}

past_retirement_t *lockstep_awaiting_result(lockstep_t *lockstep) {
    for (past_retirement_t *past = lockstep->retired; past < lockstep->retired + LOCKSTEP_HISTORY;
         past++)
        if (past->retirement.rd >= TANDEM_FIRST_F &&
            past->cycle + TANDEM_FLOAT_RESULT_DELAY == lockstep->cycle)
            return past;
    return NULL;
}

static void remember_result(lockstep_t *lockstep, const tandem_float_result_t *result) {
    tandem_retirement_t *retirement = &lockstep_awaiting_result(lockstep)->retirement;
    lockstep->registers[result->rd] = retirement->rd_value = result->value;
    retirement->fflags = result->fflags;
}

lockstep_verdict_t lockstep_run(lockstep_t *lockstep, tandem_timing_t *model, rtl_t *rtl,
                                uint64_t limit) {
    for (bool stopped = false; !stopped && lockstep->cycle < limit; lockstep->cycle++) {
        tandem_cycle_t *expected = &lockstep->expected[lockstep->cycle % LOCKSTEP_HISTORY];
        lockstep->expected_console = lockstep->actual_console = (console_use_t){0};
        stopped = tandem_timing_tick(model, expected) != TANDEM_RUNNING;
        bool sound = rtl_tick(rtl, &lockstep->actual);

        if (memcmp(expected, &lockstep->actual, sizeof *expected) != 0 ||
            memcmp(&lockstep->expected_console, &lockstep->actual_console, sizeof(console_use_t)) !=
                0)
            return LOCKSTEP_MISMATCH;
        if (!sound) return LOCKSTEP_ASSERTION;

        if (expected->float_result.rd) remember_result(lockstep, &expected->float_result);
        if (expected->retired.valid) remember(lockstep, &expected->retired);
        for (size_t i = 0; i < lockstep->host_word_count; i++)
            rtl_write_word(rtl, lockstep->host_words[i].addr, lockstep->host_words[i].value);
        lockstep->host_word_count = 0;
    }
    return LOCKSTEP_AGREED;
}
