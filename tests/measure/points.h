// Functional coverage, from the cycles on which the RTL and the model have agreed.
#ifndef TESTS_MEASURE_POINTS_H
#define TESTS_MEASURE_POINTS_H

#include "isa/decode.h"
#include "tests/measure/suite.h"

// An interrupt's cause is counted from INTERRUPT.
enum { CAUSES = 32, INTERRUPT = 16 };

typedef uint8_t point_t; // starts as 0

void reach(point_t *point);
void print_point(point_t point, phrase_t name);

unsigned cause_index(uint64_t mcause);
const char *cause_name(const tandem_config_t *config, unsigned index); // null if it has none such

typedef struct {
    const char *name;
    uint32_t match;
} opcode_t;
extern const opcode_t opcodes[OP_COUNT];

typedef struct {
    const session_t *session;
    const tandem_cycle_t *seen;
    const char *flush;
    uint64_t cycle;
    insn_t retired; // OP_illegal unless an instruction has run
} moment_t;

// pipeline_points.c: instructions, operands, stalls and flushes.
void note_pipeline(const moment_t *now);
void print_pipeline_points(const tandem_config_t *config);

// system_points.c: changes of mode, and walks.
void note_system(const moment_t *now);
void print_system_points(const tandem_config_t *config);

// float_points.c: rounding modes and flags.
void note_float(const moment_t *now);
void print_float_points(const tandem_config_t *config);

#endif
