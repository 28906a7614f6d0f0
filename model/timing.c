#include "machine_state.h"
#include "pipeline_model.h"

static const pipeline_model_t *model_of(const tandem_config_t *config) {
    switch (config->pipeline) {
    case TANDEM_PIPELINE_FAST: return config->ext_fd || config->ext_s ? &full_model : &fast_model;
    case TANDEM_PIPELINE_TINY: return &tiny_model;
    default: return NULL;
    }
}

const tandem_pipeline_names_t *tandem_pipeline_names(const tandem_config_t *config) {
    const pipeline_model_t *model = model_of(config);
    return model ? &model->names : NULL;
}

tandem_timing_t *tandem_timing_new(tandem_machine_t *machine) {
    const pipeline_model_t *model = model_of(&machine->config);
    tandem_machine_settle(machine);
    tandem_timing_t *timing = model ? model->create(machine) : NULL;
    if (timing) *timing = (tandem_timing_t){.model = model, .machine = machine};
    return timing;
}

tandem_timing_t *tandem_timing_restart(tandem_timing_t *old) {
    tandem_timing_t *timing = tandem_timing_new(old->machine);
    if (!timing) return NULL;
    // Some counts are kept in the machine, and so go on by themselves.
    tandem_timing_stats_t before, kept;
    tandem_timing_stats(old, &before);
    tandem_timing_stats(timing, &kept);
    for (size_t i = 0; before.events[i].name; i++)
        before.events[i].count -= kept.events[i].count;
    timing->carried = before;
    tandem_timing_free(old);
    return timing;
}

tandem_timing_t *tandem_timing_copy(const tandem_timing_t *timing) {
    return timing->model->copy(timing);
}

void tandem_timing_free(tandem_timing_t *timing) {
    if (timing) timing->model->destroy(timing);
}

tandem_stop_reason_t tandem_timing_tick(tandem_timing_t *timing, tandem_cycle_t *cycle) {
    timing->model->tick(timing, cycle);
    return timing->machine->stop.reason;
}

tandem_stop_reason_t tandem_timing_run(tandem_timing_t *timing, uint64_t cycle_limit) {
    timing->model->run(timing, cycle_limit);
    return timing->machine->stop.reason;
}

void tandem_timing_follow(tandem_timing_t *timing, const tandem_cycle_t *cycle) {
    timing->model->follow(timing, &timing->followed, cycle);
    timing->followed = *cycle;
}

void tandem_timing_stats(const tandem_timing_t *timing, tandem_timing_stats_t *stats) {
    *stats = (tandem_timing_stats_t){0};
    timing->model->stats(timing, stats);
    for (size_t i = 0; stats->lost_cycles[i].name; i++)
        stats->lost_cycles[i].count += timing->carried.lost_cycles[i].count;
    for (size_t i = 0; stats->events[i].name; i++)
        stats->events[i].count += timing->carried.events[i].count;
}

void tandem_timing_inspect(const tandem_timing_t *timing, tandem_inspection_t *inspection) {
    *inspection = (tandem_inspection_t){0};
    timing->model->inspect(timing, inspection);
}

size_t tandem_timing_tables(const tandem_timing_t *timing,
                            tandem_table_t tables[TANDEM_MAX_TABLES]) {
    return timing->model->tables(timing, tables);
}
