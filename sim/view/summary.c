// The run as a whole: its machine, its ending, its counts, and where RTL and model parted.
#include "sim/lockstep/differences.h"
#include "sim/run/outputs.h"
#include "sim/view/outputs.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static json_t *comparison(const char *what, phrase_t model, phrase_t rtl) {
    return json_pack("[ooo]", json_text(what), json_text(model.text), json_text(rtl.text));
}

static json_t *describe_mismatch(const session_t *session, const tandem_pipeline_names_t *names) {
    const lockstep_t *lockstep = session->lockstep;
    const tandem_cycle_t *model = &lockstep->expected[lockstep->cycle % LOCKSTEP_HISTORY];
    const tandem_cycle_t *rtl = &lockstep->actual;
    json_t *rows = json_array(), *stages = json_array();

    differences_t *differences = allocated(malloc(sizeof *differences));
    find_differences(lockstep, names, differences);
    for (size_t i = 0; i < differences->count; i++) {
        const difference_t *row = &differences->rows[i];
        json_array_append_new(rows, comparison(row->what.text, row->expected, row->actual));
    }
    free(differences);

    for (unsigned stage = 0; names->stages[stage]; stage++)
        json_array_append_new(stages, comparison(names->stages[stage],
                                                 stage_contents(session->machine, model, stage),
                                                 stage_contents(session->machine, rtl, stage)));
    json_array_append_new(stages, comparison("stall", cause_text(names->stalls, model->stall),
                                             cause_text(names->stalls, rtl->stall)));
    json_array_append_new(stages, comparison("flush", cause_text(names->flushes, model->flush),
                                             cause_text(names->flushes, rtl->flush)));
    return json_pack("{sIsoso}", "cycle", (json_int_t)lockstep->cycle, "differences", rows,
                     "stages", stages);
}

static json_t *describe_machine(const config_options_t *options) {
    const tandem_config_t *config = &options->config;
    json_t *machine = json_object(), *settings = json_array();
#define NUMBER(key, ...) json_object_set_new(machine, #key, json_integer(config->key));
#define POWER2 NUMBER
#define CHOICE(key, ...)                                                                           \
    json_object_set_new(machine, #key, json_string(tandem_config_get(config, #key).text));
#include "tandem/config_rows.h"
    for (size_t i = 0; i < options->settings.count; i++)
        json_array_append_new(settings, json_text(options->settings.items[i]));
    json_object_set_new(machine, "settings", settings);
    return machine;
}

json_t *describe_run(const session_t *session) {
    const config_options_t *machine = &session->options->machine;
    json_t *run = stats_object(session);
    json_object_set_new(run, "program", json_text(basename(session->program->name)));
    json_object_set_new(run, "machine", describe_machine(machine));
    if (session->ending == ENDING_MISMATCH)
        json_object_set_new(run, "mismatch",
                            describe_mismatch(session, tandem_pipeline_names(&machine->config)));
    return run;
}
