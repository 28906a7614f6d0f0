#include "sim/run/skip.h"

#include "sim/run/engine.h"
#include "sim/run/verilate.h"
#include "tandem/debug.h"

#include <ctype.h>
#include <inttypes.h>

static uint64_t address_of(const program_t *program, const char *place) {
    const symbol_t symbol = program_symbol(program, place);
    if (!symbol.found && !isdigit((unsigned char)*place))
        refuse("%s has no symbol named %s; check the name, or give --skip-to an address such as "
               "0x80000000",
               program->name, printable(place).text);
    const uint64_t addr =
        symbol.found ? symbol.addr : parse_count("--skip-to", place, 0, UINT64_MAX);
    if (addr % 2)
        refuse("no instruction starts at 0x%" PRIx64 "; give --skip-to an even address", addr);
    return addr;
}

// A trap or a wait takes cycles too, so each round may fall short.
static void skip_instructions(session_t *session, uint64_t count) {
    const tandem_machine_t *machine = session->machine;
    while (!session->ending && tandem_machine_instret(machine) < count)
        session_advance(session,
                        tandem_machine_cycles(machine) + count - tandem_machine_instret(machine));
}

static void skip_to(session_t *session, uint64_t addr) {
    tandem_machine_t *machine = session->machine;
    tandem_pause_t pause;
    if (tandem_machine_pc(machine) == addr) return;
    tandem_machine_set_points(machine,
                              &(tandem_points_t){.breakpoint_count = 1, .breakpoints = {addr}});
    while (!session->ending && !tandem_machine_take_pause(machine, &pause))
        session_advance(session, UINT64_MAX);
    tandem_machine_set_points(machine, &(tandem_points_t){0});
}

void skip_ahead(session_t *session) {
    const run_options_t *options = session->options;
    const uint64_t addr = options->skip_to ? address_of(session->program, options->skip_to) : 0;
    // RTL that does not build should say so before a long skip.
    if (runs_rtl(options)) find_simulator(&options->machine.config, options->rtl, options->wave);

    skip_instructions(session, options->skip);
    if (options->skip_to) skip_to(session, addr);
    while (!session->ending && !engine_can_start_at(session, tandem_machine_pc(session->machine)))
        session_advance(session, tandem_machine_cycles(session->machine) + 1);
    console_end_line(session->console);
    if (session->ending) {
        if (session->ending != ENDING_SIGNAL)
            say("the run ended before the skip did, so only the isa engine ran it");
        return;
    }
    session->skipped_cycles = tandem_machine_cycles(session->machine);
    session->skipped_instret = tandem_machine_instret(session->machine);
    if (options->wave_until <= session->skipped_cycles)
        refuse("the skip ends in cycle %" PRIu64 "; choose --wave-cycles from there on",
               session->skipped_cycles);
    if (!options->quiet)
        say("skipped %s instructions; the %s engine starts at %s in cycle %" PRIu64,
            with_commas(session->skipped_instret).text, engine_names[options->engine],
            program_place(session->program, tandem_machine_pc(session->machine)).text,
            session->skipped_cycles);
}
