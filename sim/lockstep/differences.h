// What differs between the model and the RTL in the cycle of a mismatch, in words.
#ifndef SIM_DIFFERENCES_H
#define SIM_DIFFERENCES_H

#include "sim/lockstep/lockstep.h"
#include "tandem/isa.h"

typedef struct {
    phrase_t what, expected, actual;
} difference_t;

enum { MOST_DIFFERENCES = 32 };

typedef struct {
    difference_t rows[MOST_DIFFERENCES]; // the most telling first
    size_t count;
    bool in_value; // both did the same thing in this cycle, with another result
} differences_t;

void find_differences(const lockstep_t *lockstep, const tandem_pipeline_names_t *names,
                      differences_t *differences);

// The name of a stall or flush code, which a faulty RTL may have got out of range.
phrase_t cause_text(const char *const *names, unsigned code);

const char *mode_name(unsigned mode); // "M"

// "0x2a"; in an f register, the number that it stands for, with an f after a single.
phrase_t value_text(unsigned number, uint64_t value);

// "a0 = 0x2a", "fa0 = 1.5", "[0x80001000] = 0x7" and the like; empty if it has no effect.
phrase_t effects_text(const tandem_retirement_t *retirement);

tandem_text_t instruction_at(tandem_machine_t *machine, uint64_t pc);

// The trace has the low 32 bits. The rest is taken from where the program is.
uint64_t stage_pc(const tandem_machine_t *machine, const tandem_cycle_t *cycle, unsigned stage);

// The address and the instruction in a stage, or "-".
phrase_t stage_contents(tandem_machine_t *machine, const tandem_cycle_t *cycle, unsigned stage);

#endif
