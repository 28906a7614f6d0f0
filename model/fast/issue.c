#include "fast/issue.h"

enum { NO_OPERAND = 0, RS1 = 1, RS2 = 2, ALL_OPERANDS = RS1 | RS2 };
enum { REGISTER_FILE_LATENCY = 5 };
enum { DOUBLEWORD = 1 << 3, ANY_SIZE = 0xf };

// The tables of docs/pipeline.md and docs/full.md. A kind that is not here needs nothing and writes
// nothing.
static const struct {
    uint8_t needs, latency, late_latency;
    uint8_t feeds_base;
    bool serial, parks;
    uint8_t float_latency; // of an f register, which has no bypass to turn off
} classes[KINDS] = {
    [KIND_ALU] = {NO_OPERAND, .latency = 1, .late_latency = 4},
    [KIND_SHIFT] = {ALL_OPERANDS, .latency = 2},
    [KIND_SCALED] = {ALL_OPERANDS, .latency = 2, .feeds_base = ANY_SIZE},
    [KIND_COMPARE] = {ALL_OPERANDS, .latency = 2},
    [KIND_SELECT] = {ALL_OPERANDS, .latency = 3},
    [KIND_LOAD] = {RS1, .latency = 3, .feeds_base = DOUBLEWORD},
    [KIND_MUL] = {ALL_OPERANDS, .latency = 4},
    [KIND_STORE] = {.needs = RS1},
    [KIND_JAL] = {RS1, .latency = 2},
    [KIND_JALR] = {RS1, .latency = 2},
    [KIND_LR] = {RS1, .latency = 1, .serial = true},
    [KIND_SC] = {RS1, .latency = 1, .serial = true},
    [KIND_AMO] = {RS1, .latency = 1, .serial = true},
    [KIND_CSR] = {NO_OPERAND, .latency = 1, .serial = true, .parks = true},
    [KIND_DIV] = {ALL_OPERANDS, .latency = 1, .serial = true, .parks = true},
    [KIND_MULH] = {ALL_OPERANDS, .latency = 1, .serial = true, .parks = true},
    [KIND_COUNT] = {ALL_OPERANDS, .latency = 1, .serial = true, .parks = true},
    [KIND_WAIT] = {NO_OPERAND, .latency = 1, .serial = true, .parks = true},
    [KIND_FLOAT_LOAD] = {RS1, .float_latency = 4},
    [KIND_FLOAT_STORE] = {.needs = RS1},
    [KIND_FLOAT_QUICK] = {ALL_OPERANDS, .float_latency = 4},
    [KIND_FLOAT_QUICK_TO_X] = {ALL_OPERANDS, .latency = 3},
    [KIND_FLOAT_LONG] = {ALL_OPERANDS, .float_latency = LONG_LATENCY},
    [KIND_FLOAT_TO_X] = {ALL_OPERANDS, .latency = 1, .serial = true, .parks = true},
    [KIND_FLOAT_DIV] = {ALL_OPERANDS, .float_latency = 1, .serial = true, .parks = true},
};

void issue_init(issue_t *issue, const tandem_config_t *config) {
    const bool forwards = config->forwarding == TANDEM_FORWARDING_ON;
    for (kind_t kind = 0; kind < KINDS; kind++) {
        unsigned needs = forwards ? classes[kind].needs : ALL_OPERANDS;
        unsigned latency = forwards ? classes[kind].latency : REGISTER_FILE_LATENCY;
        stall_t stall = kind == KIND_LOAD ? STALL_LOAD_USE : STALL_RESULT_USE;
        if (classes[kind].float_latency) {
            latency = classes[kind].float_latency;
            stall = STALL_FLOAT_USE;
        }
        issue->classes[kind] = (timing_class_t){
            .rs1_mask = needs & RS1 ? REGISTERS - 1 : 0,
            .rs2_mask = needs & RS2 || kind_is_float(kind) ? REGISTERS - 1 : 0,
            .latency = {later(latency, classes[kind].late_latency), latency},
            .stall = stall,
            .rs1_is_base = needs == RS1,
            .feeds_base = forwards ? classes[kind].feeds_base : 0,
            .serial = classes[kind].serial,
            .parks = classes[kind].parks,
            .minds_float = kind_is_float(kind) || kind == KIND_CSR,
        };
    }
}
