// Ticks the timing model and the RTL together, and stops at the first cycle in which they differ.
// Nothing passes from the RTL to the model.
#ifndef SIM_LOCKSTEP_H
#define SIM_LOCKSTEP_H

#include "sim/run/rtl.h"
#include "tandem/timing.h"

enum { LOCKSTEP_HISTORY = 8 };

// What one side did with the console in a cycle.
typedef struct {
    uint8_t writes, byte, reads;
} console_use_t;

typedef struct {
    uint64_t cycle;
    tandem_retirement_t retirement; // with its float_result, once that has come
    uint64_t replaced;              // what rd held before
} past_retirement_t;

// Starts as {0}.
typedef struct {
    uint64_t cycle;                            // the cycles before this one agreed
    tandem_cycle_t expected[LOCKSTEP_HISTORY]; // a ring, indexed by cycle
    tandem_cycle_t actual;
    console_use_t expected_console, actual_console;
    int console_answer;

    // What both sides agreed on, for the report.
    past_retirement_t retired[LOCKSTEP_HISTORY]; // a ring, indexed by `retirements`
    uint64_t retirements;
    uint64_t registers[2 * TANDEM_FIRST_F];

    struct {
        uint64_t addr, value;
    } host_words[4]; // written in this cycle, and not yet in the RTL's memory
    size_t host_word_count;
} lockstep_t;

typedef enum { LOCKSTEP_AGREED, LOCKSTEP_MISMATCH, LOCKSTEP_ASSERTION } lockstep_verdict_t;

// Runs until the two differ, the model stops, or `limit` cycles have been compared.
lockstep_verdict_t lockstep_run(lockstep_t *lockstep, tandem_timing_t *model, rtl_t *rtl,
                                uint64_t limit);

// Goes on from a machine's present state, which both sides have just been given.
void lockstep_restart(lockstep_t *lockstep, const tandem_machine_t *machine);

// The retirement to which a float_result in the present cycle belongs; null if there is none.
past_retirement_t *lockstep_awaiting_result(lockstep_t *lockstep);

// The model's dealings with the outside world, which the RTL must then repeat in the same cycle.
void lockstep_model_wrote(lockstep_t *lockstep, uint8_t byte);
int lockstep_model_read(lockstep_t *lockstep, int answer); // returns `answer`
void lockstep_host_answered(lockstep_t *lockstep, uint64_t addr, uint64_t value);

shim_console_t lockstep_rtl_console(lockstep_t *lockstep);

#endif
