// GDB's `monitor` command.
#include "sim/gdb/server.h"
#include "tandem/inspect.h"
#include "tandem/isa.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void show_cycles(server_t *server, FILE *out) {
    const uint64_t cycles = tandem_machine_cycles(server->session->machine);
    const uint64_t instret = tandem_machine_instret(server->session->machine);
    fprintf(out, "%" PRIu64 " cycles, %" PRIu64 " instructions", cycles, instret);
    if (server->counted_cycles)
        fprintf(out, " (%+" PRId64 " and %+" PRId64 " since you last asked)",
                (int64_t)(cycles - server->counted_cycles),
                (int64_t)(instret - server->counted_instret));
    fputc('\n', out);
    server->counted_cycles = cycles;
    server->counted_instret = instret;
}

// A stage shows only the low half of its pc.
static uint64_t whole_pc(const tandem_machine_t *machine, uint32_t low) {
    return (tandem_machine_pc(machine) & ~(uint64_t)UINT32_MAX) | low;
}

static void show_instruction(session_t *session, const char *stage, uint32_t pc, uint32_t insn,
                             FILE *out) {
    fprintf(out, "  %-10s %08" PRIx32 "  %s\n", stage, pc,
            tandem_disassemble(insn, whole_pc(session->machine, pc)).text);
}

// The oldest instruction comes first, as in a listing.
static void show_model(session_t *session, const tandem_pipeline_names_t *names, unsigned stages,
                       FILE *out) {
    tandem_inspection_t seen;
    tandem_timing_inspect(session->timing, &seen);
    fprintf(out, "In cycle %" PRIu64 ", which is next:\n", tandem_machine_cycles(session->machine));
    const tandem_in_flight_t *next = seen.in_flight, *end = next + seen.in_flight_count;
    for (unsigned stage = stages; stage--;) {
        const char *name = names->stages[stage];
        if (next == end || next->stage != stage)
            fprintf(out, seen.bubbles[stage] ? "  %-10s (%s)\n" : "  %-10s -\n", name,
                    seen.bubbles[stage]);
        else if (stage < seen.word_stages)
            fprintf(out, "  %-10s %08" PRIx32 "\n", name, (uint32_t)next++->pc);
        for (; next < end &&
               (next->stage == stage || (next->stage == TANDEM_QUEUE && stage == seen.word_stages));
             next++)
            show_instruction(session, next->stage == stage ? name : "queue", next->pc, next->insn,
                             out);
    }
}

static void show_rtl(session_t *session, const tandem_pipeline_names_t *names, unsigned stages,
                     FILE *out) {
    const tandem_cycle_t *seen = &session->rtl_cycle;
    fputs("In the last cycle:\n", out);
    for (unsigned stage = stages; stage--;) {
        uint32_t insn = 0;
        tandem_machine_instruction(session->machine, whole_pc(session->machine, seen->pc[stage]),
                                   &insn);
        if (seen->occupied >> stage & 1)
            show_instruction(session, names->stages[stage], seen->pc[stage], insn, out);
        else
            fprintf(out, "  %-10s -\n", names->stages[stage]);
    }
}

static void show_pipeline(server_t *server, FILE *out) {
    session_t *session = server->session;
    const tandem_pipeline_names_t *names = tandem_pipeline_names(&session->options->machine.config);
    unsigned stages = 0;
    while (names && names->stages[stages])
        stages++;
    if (!names || session->engine == ENGINE_ISA)
        fputs("The isa engine has no pipeline; use --engine timing.\n", out);
    else if (timeline_will_restart(server->timeline))
        fputs("The pipeline is empty, since GDB has written to the machine.\n", out);
    else if (session->engine != ENGINE_RTL)
        show_model(session, names, stages, out);
    else
        show_rtl(session, names, stages, out);
}

static void show_counts(const char *heading, const tandem_count_t *counts, FILE *out) {
    fprintf(out, "%s:\n", heading);
    for (; counts->name; counts++)
        if (counts->count) fprintf(out, "  %-24s %12" PRIu64 "\n", counts->name, counts->count);
}

static void show_stats(server_t *server, FILE *out) {
    tandem_timing_stats_t stats;
    if (!server->session->timing) {
        fputs("The isa engine loses no cycles; use --engine timing.\n", out);
        return;
    }
    tandem_timing_stats(server->session->timing, &stats);
    show_counts("Lost cycles", stats.lost_cycles, out);
    show_counts("Events", stats.events, out);
}

static const struct {
    const char *name, *summary;
    void (*show)(server_t *server, FILE *out);
} views[] = {
    {"cycles", "the cycles and instructions since reset, and since you last asked", show_cycles},
    {"pipeline", "what is in each stage", show_pipeline},
    {"stats", "the cycles lost so far by cause, and misses and the like", show_stats},
};

static void run_command_line(server_t *server, const char *line, FILE *out) {
    for (size_t i = 0; i < COUNT(views); i++)
        if (!strcasecmp(line, views[i].name)) return views[i].show(server, out);
    if (*line && strcasecmp(line, "help") != 0)
        fprintf(out, "There is no `monitor %s`.\n", printable(line).text);
    for (size_t i = 0; i < COUNT(views); i++)
        fprintf(out, "monitor %-9s %s\n", views[i].name, views[i].summary);
}

void answer_monitor(server_t *server, const char *text) {
    char line[PACKET_BYTES / 2] = "";
    if (!read_hex(text, line, strlen(text) / 2)) {
        fputs("E01", server->reply);
        return;
    }
    contents_t shown;
    FILE *out = allocated(open_memstream(&shown.bytes, &shown.size));
    run_command_line(server, line, out);
    fclose(out);
    connection_print(&server->connection, shown.bytes);
    free(shown.bytes);
    fputs("OK", server->reply);
}
