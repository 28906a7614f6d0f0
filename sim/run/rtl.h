// The RTL under Verilator, with a program in a memory of its own.
#ifndef SIM_RTL_H
#define SIM_RTL_H

#include "sim/harness/shim.h"
#include "sim/program/program.h"
#include "sim/run/peripheral.h"
#include "sim/run/run_options.h"
#include "tandem/timing.h"

typedef struct {
    const shim_api_t *api;
    shim_setup_t setup;
    shim_t *shim;
    tandem_machine_t *memory; // never runs: it only holds what the RTL reads and writes
    tandem_disk_t disk;       // likewise
    peripheral_t *peripheral;
    uint64_t cycles;
    output_t wave;
    uint64_t wave_from, wave_until;
    bool wave_has_begun;

    // Cycles that have run, and that rtl_tick_whole has yet to give.
    tandem_cycle_t ahead[TANDEM_FLOAT_RESULT_DELAY];
    unsigned ahead_count;
} rtl_t;

rtl_t *rtl_open(const run_options_t *options, const program_t *program, shim_console_t console,
                peripheral_t *peripheral); // null if there is none

// Powers the design up again, and loads it with a machine's state. No waveform may have begun.
void rtl_restart(rtl_t *rtl, tandem_machine_t *machine);

// Also completes the waveform's file.
void rtl_close(rtl_t *rtl);

// Writes one of the host's words, between two cycles.
void rtl_write_word(rtl_t *rtl, uint64_t addr, uint64_t value);

// Starts or ends the waveform if that is due, and returns how far the RTL may then run towards
// `limit` before this must be called again.
uint64_t rtl_follow_wave_window(rtl_t *rtl, uint64_t limit);

// Runs one cycle and describes it. False if an assertion failed in it.
static inline bool rtl_tick(rtl_t *rtl, tandem_cycle_t *cycle) {
    rtl->cycles++;
    return rtl->api->tick(rtl->shim, cycle);
}

// The same, but a long floating-point instruction retires with its result, for which the RTL runs a
// few cycles ahead.
bool rtl_tick_whole(rtl_t *rtl, tandem_cycle_t *cycle);

#endif
