// Branch prediction in ID.
#ifndef MODEL_TINY_PREDICTOR_H
#define MODEL_TINY_PREDICTOR_H

#include "tiny/core.h"

enum { COUNTER_LEAST = -2, COUNTER_MOST = 1 };

ALWAYS_INLINE bool predict(const predictor_t *predictor, uint32_t kind, flight_t *flight) {
    const insn_t *insn = &flight->insn;
    if (kind == TANDEM_PREDICTOR_NONE) return false;
    if (insn->kind != KIND_BRANCH) return insn->kind == KIND_JAL;
    if (kind == TANDEM_PREDICTOR_STATIC) return insn->imm < 0;
    flight->counter_index = (flight->pc / 2 ^ predictor->history) & predictor->index_mask;
    flight->counter = predictor->counters[flight->counter_index];
    return flight->counter >= 0;
}

ALWAYS_INLINE void predictor_learn(predictor_t *predictor, const flight_t *branch, bool taken) {
    const int counter = branch->counter + (taken ? 1 : -1);
    predictor->counters[branch->counter_index] =
        (int8_t)(counter < COUNTER_LEAST || counter > COUNTER_MOST ? branch->counter : counter);
    predictor->history = (predictor->history << 1 | taken) & predictor->history_mask;
}

#endif
