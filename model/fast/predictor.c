#include "fast/predictor.h"

#include <stdlib.h>

bool predictor_init(predictor_t *predictor, const tandem_config_t *config) {
    *predictor = (predictor_t){
        .btb = calloc(config->btb_entries, sizeof *predictor->btb),
        .counters = calloc(config->pht_entries, sizeof *predictor->counters),
        .btb_mask = config->btb_entries - 1,
        .btb_bits = __builtin_ctz(config->btb_entries),
        .counter_mask = config->pht_entries - 1,
        .history_mask = config->predictor == TANDEM_PREDICTOR_GSHARE ? config->pht_entries - 1 : 0,
        .policy = config->predictor,
    };
    return predictor->btb && predictor->counters;
}

void predictor_free(predictor_t *predictor) {
    free(predictor->btb);
    free(predictor->counters);
}

static void write_entry(predictor_t *predictor, uint32_t last, btb_entry_t entry) {
    *btb_entry(predictor, last) = entry;
    predictor->written = btb_entry(predictor, last);
}

void predictor_learn(predictor_t *predictor, const flight_t *flight, uint64_t target) {
    const uint64_t last = last_half(flight);
    const transfer_t transfer = transfer_of(&flight->insn);
    if (transfer == TRANSFER_CALL)
        predictor->return_stack[predictor->commit.stack_pointer] = last + 2;

    bool forward_branch = transfer == TRANSFER_BRANCH && flight->insn.imm >= 0;
    if (predictor->policy == TANDEM_PREDICTOR_NONE ||
        (predictor->policy == TANDEM_PREDICTOR_STATIC && forward_branch))
        return;
    write_entry(predictor, last,
                (btb_entry_t){.target = target & TARGET_BITS,
                              .transfer = transfer,
                              .tag = btb_tag(predictor, last),
                              .half = last & 2});
}

void predictor_forget(predictor_t *predictor, const flight_t *flight) {
    write_entry(predictor, last_half(flight), (btb_entry_t){0});
}
