// One run of one program in one engine.
#ifndef SIM_SESSION_H
#define SIM_SESSION_H

#include "sim/abi/call_tree.h"
#include "sim/abi/check.h"
#include "sim/lockstep/lockstep.h"
#include "sim/profile/profile.h"
#include "sim/program/program.h"
#include "sim/run/boot.h"
#include "sim/run/console.h"
#include "sim/run/rtl.h"
#include "sim/run/run_options.h"
#include "tandem/timing.h"

typedef enum {
    ENDING_NONE,
    ENDING_EXIT,
    ENDING_TRAP,      // with no handler, or one that the runtime reported
    ENDING_TRAP_LOOP, // the handler traps too
    ENDING_SELF_JUMP,
    ENDING_WFI,
    ENDING_MAX_CYCLES,
    ENDING_STALLED, // the core has stopped retiring
    ENDING_MISMATCH,
    ENDING_ASSERTION,
    ENDING_BREACH, // of the calling convention
    ENDING_SIGNAL,
    ENDING_KILLED, // by GDB
    ENDING_INPUT,  // an operating system outlives its piped input
} ending_t;

// A core that retires nothing for this long, outside a wfi, has stopped for good.
enum { STALL_CYCLES = 1000000 };

typedef struct {
    const run_options_t *options;
    program_t *program;
    console_t *console;
    tandem_disk_t disk;

    engine_t engine;           // the isa engine until a skip is over
    tandem_machine_t *machine; // in the rtl engine, it follows the RTL's retirements
    tandem_timing_t *timing;   // null in the isa engine; in the rtl engine, it only counts
    rtl_t *rtl;                // null unless the engine has it
    lockstep_t *lockstep;      // likewise
    abi_check_t *abi_check;    // null unless the options ask for it
    peripheral_t *peripheral;  // likewise
    boot_t *boot;              // likewise
    call_tree_t *call_tree;    // likewise
    profile_t *profile;        // likewise
    output_t stats, trace, signature, calls, profile_tables, callgrind;

    tandem_cycle_t rtl_cycle; // the rtl engine's last
    uint64_t skipped_cycles, skipped_instret;
    uint64_t last_progress; // a cycle
    ending_t ending;
    tandem_stop_t stop; // the guest's status, or the instruction that ended the run
    trap_t trap;        // if one ended it
} session_t;

// The options and the program must outlive it. A skip that they ask for is made here.
session_t *session_open(const run_options_t *options, program_t *program);

// Runs towards a cycle, for some milliseconds at most, and sets `ending` if the run is over.
void session_advance(session_t *session, uint64_t limit);

// Runs to the end.
void session_run(session_t *session);

// Completes the files that the options name.
void session_close(session_t *session);

enum { WFI_ENCODING = 0x10500073 };

// Whether the instruction at the stop's pc has this encoding.
bool session_is_at(const session_t *session, uint32_t encoding);

int session_status(const session_t *session);
const char *session_stop_reason(const session_t *session);

// Says on standard error how the run ended.
void session_report(session_t *session);

// Builds the options' program, runs it, reports, and returns the exit status.
int run_program(const run_options_t *options);

// Its two halves. The second frees the program.
program_t *build_program(const run_options_t *options);
int run_built(const run_options_t *options, program_t *program);

#endif
