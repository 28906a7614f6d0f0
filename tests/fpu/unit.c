#include "tests/fpu/unit.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { QUICK = 1, PIPELINED = 8, SINGLE_DIVISION = 38, DOUBLE_DIVISION = 67, RING = 128 };

typedef struct {
    bool due, division;
    operation_t operation;
    outcome_t expected;
} awaited_t;

static awaited_t quick[RING], rounded[RING];
static unit_inputs_t inputs = {.rst = true};
static uint64_t cycle;

void require(const char *who, operation_t o, outcome_t got, outcome_t expected) {
    if (got.value == expected.value && got.flags == expected.flags) return;
    printf("%08" PRIx32 " with frm %u on %016" PRIx64 " %016" PRIx64 " %016" PRIx64 "\n"
           "%s gives %016" PRIx64 " with flags %02x, not %016" PRIx64 " with %02x\n",
           o.insn, o.frm, o.a, o.b, o.c, who, got.value, got.flags, expected.value, expected.flags);
    exit(1);
}

static void check(awaited_t *awaited, outcome_t got) {
    if (awaited->due) require("the RTL", awaited->operation, got, awaited->expected);
    awaited->due = awaited->division = false;
}

// One cycle, in which the unit decodes `next`. It starts in the following one if `starts`.
static void tick(operation_t next, bool starts) {
    inputs.next = next;
    unit_outputs_t outputs = unit_tick(&inputs);
    cycle++;
    if (outputs.divided != rounded[cycle % RING].division) {
        printf("`divided` is wrong in cycle %" PRIu64 "\n", cycle);
        exit(1);
    }
    check(&quick[cycle % RING], outputs.quick);
    check(&rounded[cycle % RING], outputs.rounded);
    inputs = (unit_inputs_t){.start = starts, .now = next};
}

void unit_idle(unsigned cycles) {
    for (unsigned i = 0; i < cycles; i++) {
        uint64_t noise = cycle * 0x9e3779b97f4a7c15;
        tick((operation_t){noise >> 32, noise >> 29 & 7, noise, ~noise, -noise}, false);
    }
}

unsigned unit_latency(uint32_t insn) {
    switch (kind_of(insn)) {
    case DIVIDE:
    case ROOT: return is_double(insn) ? DOUBLE_DIVISION : SINGLE_DIVISION;
    case INJECT_SIGN:
    case MIN_MAX:
    case COMPARE:
    case TO_X:
    case FROM_X: return QUICK;
    default: return PIPELINED;
    }
}

void unit_start(operation_t operation, outcome_t expected) {
    unsigned latency = unit_latency(operation.insn);
    bool division = latency > PIPELINED;
    tick(operation, true);
    (latency == QUICK ? quick : rounded)[(cycle + latency) % RING] =
        (awaited_t){true, division, operation, expected};
    if (division) unit_idle(latency - 1);
}

void unit_start_and_cancel(operation_t division, unsigned delay) {
    tick(division, true);
    unit_idle(delay);
    inputs.cancel = true;
}
