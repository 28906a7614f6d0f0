// The timing model alone is far quicker than the RTL. So it looks through each program first, and
// lockstep then follows only as far as the last point that is new.
#include "tests/measure/points.h"

#include "machine_state.h"
#include "tandem/isa.h"

enum { IN_THE_MODEL = 1, IN_LOCKSTEP };

static point_t level;
static uint64_t cycle, cycles_to_news;

const opcode_t opcodes[OP_COUNT] = {
#define INSN(name, match, ...) [OP_##name] = {#name, match},
#include "isa/encodings.def"
};

void reach(point_t *point) {
    if (*point >= level) return;
    *point = level;
    cycles_to_news = cycle + 1;
}

void print_point(point_t point, phrase_t name) {
    printf("%d %s\n", point == IN_LOCKSTEP, name.text);
}

unsigned cause_index(uint64_t mcause) {
    return (mcause & CAUSE_INTERRUPT ? INTERRUPT : 0) + mcause % INTERRUPT;
}

const char *cause_name(const tandem_config_t *config, unsigned index) {
    const uint32_t always = 0x088808fe, with_s = 0x0222b300;
    if (!((always | (config->ext_s ? with_s : 0)) >> index & 1)) return NULL;
    return tandem_cause_name((index >= INTERRUPT ? CAUSE_INTERRUPT : 0) | index % INTERRUPT);
}

static void note_cycle(const session_t *session, const tandem_cycle_t *seen) {
    const tandem_config_t *config = &session->options->machine.config;
    const tandem_retirement_t *retired = &seen->retired;
    moment_t now = {session, seen, tandem_pipeline_names(config)->flushes[seen->flush], cycle, {0}};
    const bool never_ran = retired->trap && (retired->cause <= CAUSE_ILLEGAL_INSTRUCTION ||
                                             retired->cause >= CAUSE_INTERRUPT || !retired->insn);
    if (retired->valid && !never_ran)
        now.retired = *decode(&session->machine->decoder, retired->insn);
    note_pipeline(&now);
    if (config->ext_s) note_system(&now);
    if (config->ext_fd) note_float(&now);
}

static bool follow(run_options_t options, program_t *program, engine_t engine, uint64_t limit) {
    options.engine = engine;
    level = engine == ENGINE_LOCKSTEP ? IN_LOCKSTEP : IN_THE_MODEL;
    session_t *session = session_open(&options, program);
    const tandem_stop_t *stop = tandem_machine_stop(session->machine);
    bool agreed = true;
    for (cycle = 0; agreed && !stop->reason && cycle < limit; cycle++) {
        tandem_cycle_t seen;
        if (session->lockstep) {
            agreed = lockstep_run(session->lockstep, session->timing, session->rtl, cycle + 1) ==
                     LOCKSTEP_AGREED;
            seen = session->lockstep->actual;
        } else {
            tandem_timing_tick(session->timing, &seen);
        }
        if (agreed) note_cycle(session, &seen);
    }
    const bool passed = agreed && !stop->status && stop->reason <= TANDEM_STOP_TOHOST;
    session_close(session);
    return passed;
}

uint64_t run_with_points(const run_options_t *options, program_t *program) {
    cycles_to_news = 0;
    const bool passed =
        follow(*options, program, ENGINE_TIMING, options->max_cycles) &&
        (!cycles_to_news || follow(*options, program, ENGINE_LOCKSTEP, cycles_to_news));
    return passed ? 0 : cycle;
}

void print_points(const tandem_config_t *config) {
    print_pipeline_points(config);
    if (config->ext_s) print_system_points(config);
    if (config->ext_fd) print_float_points(config);
}
