// Registers, CSRs, caches and predictor: what changes in them from one cycle to the next.
#include "sim/view/recorder.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    unsigned number;
} csrs[WATCHED_CSRS] = {
    {"mstatus", 0x300},  {"mie", 0x304},      {"mip", 0x344},           {"mtvec", 0x305},
    {"mepc", 0x341},     {"mcause", 0x342},   {"mtval", 0x343},         {"mscratch", 0x340},
    {"mcycle", 0xb00},   {"minstret", 0xb02}, {"mcountinhibit", 0x320}, {"fcsr", 0x003},
    {"medeleg", 0x302},  {"mideleg", 0x303},  {"satp", 0x180},          {"stvec", 0x105},
    {"sepc", 0x141},     {"scause", 0x142},   {"stval", 0x143},         {"sscratch", 0x140},
    {"stimecmp", 0x14d},
};

table_t *add_state(history_t *history, const char *name) {
    assert(history->state_count < MOST_STATES);
    table_t *state = &history->states[history->state_count++];
    *state = TABLE_OF(change_t, name, CHANGE_COLUMNS);
    return state;
}

void add_change(table_t *state, uint64_t cycle, uint64_t index, uint64_t value) {
    table_add(state,
              &(change_t){(int64_t)cycle, (int64_t)index, (uint32_t)value, (int64_t)(value >> 32)});
}

static void add_watch(recorder_t *recorder, tandem_table_t table) {
    recorder->watches[recorder->watch_count++] =
        (watch_t){table, allocated(calloc(table.count, table.entry_bytes)),
                  add_state(recorder->history, table.name)};
}

void open_watches(recorder_t *recorder) {
    const uint64_t *x = tandem_machine_registers(recorder->replay.machine);
    const size_t registers = recorder->history->run->config->ext_fd ? REGISTERS : X_REGISTERS;
    add_watch(recorder, (tandem_table_t){"registers", x, registers, sizeof *x});
    for (size_t i = 0; i < WATCHED_CSRS; i++)
        if (tandem_machine_csr(recorder->replay.machine, csrs[i].number, &recorder->csrs[i]))
            add_watch(recorder, (tandem_table_t){csrs[i].name, &recorder->csrs[i], 1, sizeof *x});
    if (recorder->history->run->config->ext_s)
        add_watch(recorder, (tandem_table_t){"mode", &recorder->mode, 1, sizeof *x});
    tandem_table_t tables[TANDEM_MAX_TABLES];
    const size_t count = tandem_timing_tables(recorder->replay.timing, tables);
    for (size_t i = 0; i < count; i++)
        add_watch(recorder, tables[i]);
}

// Halves the range until it has found each entry that differs.
static void compare(watch_t *watch, uint64_t cycle, size_t first, size_t count) {
    const size_t size = watch->table.entry_bytes;
    const uint8_t *now = (const uint8_t *)watch->table.entries + first * size;
    if (!memcmp(now, watch->before + first * size, count * size)) return;
    if (count > 1) {
        compare(watch, cycle, first, count / 2);
        compare(watch, cycle, first + count / 2, count - count / 2);
        return;
    }
    uint64_t value = 0;
    memcpy(&value, now, size);
    memcpy(watch->before + first * size, now, size);
    add_change(watch->changes, cycle, first, value);
}

void watch_states(recorder_t *recorder, uint64_t cycle) {
    for (size_t i = 0; i < WATCHED_CSRS; i++)
        tandem_machine_csr(recorder->replay.machine, csrs[i].number, &recorder->csrs[i]);
    tandem_machine_state(recorder->replay.machine, "mode", 0, &recorder->mode);
    for (size_t i = 0; i < recorder->watch_count; i++)
        compare(&recorder->watches[i], cycle, 0, recorder->watches[i].table.count);
}

void close_watches(recorder_t *recorder) {
    for (size_t i = 0; i < recorder->watch_count; i++)
        free(recorder->watches[i].before);
}
