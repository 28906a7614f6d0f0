#include "sim/run/outputs.h"

enum { FORMAT_VERSION = 1 };

static json_t *counts_object(const tandem_count_t *counts) {
    json_t *object = json_object();
    for (; counts->name; counts++)
        json_object_set_new(object, counts->name, json_integer((json_int_t)counts->count));
    return object;
}

json_t *stats_object(const session_t *session) {
    json_int_t cycles = (json_int_t)tandem_machine_cycles(session->machine);
    json_int_t instret = (json_int_t)tandem_machine_instret(session->machine);
    bool exited = session->ending == ENDING_EXIT;

    json_t *stats = allocated(json_object());
    json_object_set_new(stats, "version", json_integer(FORMAT_VERSION));
    json_object_set_new(stats, "config", json_string(session->options->machine.config.name));
    json_object_set_new(stats, "engine", json_string(engine_names[session->engine]));
    json_object_set_new(stats, "stop_reason", json_string(session_stop_reason(session)));
    json_object_set_new(stats, "guest_status",
                        exited ? json_integer((json_int_t)session->stop.status) : json_null());
    json_object_set_new(stats, "exit_status", json_integer(session_status(session)));
    json_object_set_new(stats, "cycles", json_integer(cycles));
    json_object_set_new(stats, "instret", json_integer(instret));
    if (session->skipped_cycles)
        json_object_set_new(stats, "skipped",
                            json_pack("{sIsI}", "cycles", (json_int_t)session->skipped_cycles,
                                      "instret", (json_int_t)session->skipped_instret));
    cycles -= (json_int_t)session->skipped_cycles;
    instret -= (json_int_t)session->skipped_instret;
    json_object_set_new(stats, "cpi",
                        instret ? json_real((double)cycles / (double)instret) : json_null());
    if (session->timing) {
        tandem_timing_stats_t counts;
        tandem_timing_stats(session->timing, &counts);
        json_object_set_new(stats, "lost_cycles", counts_object(counts.lost_cycles));
        if (session->engine != ENGINE_RTL)
            json_object_set_new(stats, "events", counts_object(counts.events));
    }
    return stats;
}

void write_stats(const session_t *session, FILE *out) {
    json_t *stats = stats_object(session);
    json_dumpf(stats, out, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    fputc('\n', out);
    json_decref(stats);
}
