#include "sim/run/engine.h"

#include <stdlib.h>

// An engine runs this many cycles, some milliseconds' worth, between looks at the outside world.
static const uint64_t slice_cycles[ENGINES] = {
    [ENGINE_LOCKSTEP] = 1 << 16,
    [ENGINE_RTL] = 1 << 16,
    [ENGINE_TIMING] = 1 << 18,
    [ENGINE_ISA] = 1 << 22,
};

static void write_console(void *context, uint8_t byte) {
    session_t *session = context;
    if (boot_is_loading(session->boot))
        boot_write(session->boot, byte);
    else
        console_write(session->console, byte);
}

static int read_console(void *context) {
    session_t *session = context;
    return boot_is_loading(session->boot) ? boot_read(session->boot)
                                          : console_read(session->console);
}

static int rtl_reads_console(void *context) {
    session_t *session = context;
    int answer = read_console(session);
    tandem_machine_follow_input(session->machine, answer);
    return answer;
}

static void model_writes_console(void *context, uint8_t byte) {
    session_t *session = context;
    if (session->lockstep) lockstep_model_wrote(session->lockstep, byte);
    write_console(session, byte);
}

static int model_reads_console(void *context) {
    session_t *session = context;
    const int answer = read_console(session);
    return session->lockstep ? lockstep_model_read(session->lockstep, answer) : answer;
}

// A debugger has taken the model back. It then runs alone until it is level with the RTL again.
static bool model_is_behind(const session_t *session) {
    return session->lockstep && tandem_machine_cycles(session->machine) < session->rtl->cycles;
}

static void host_word_written(void *context, uint64_t addr, uint64_t value) {
    session_t *session = context;
    if (model_is_behind(session)) return;
    if (session->lockstep)
        lockstep_host_answered(session->lockstep, addr, value);
    else if (session->rtl)
        rtl_write_word(session->rtl, addr, value);
}

void engine_open_machine(session_t *session) {
    const run_options_t *options = session->options;
    session->disk = disk_view_open(&options->disk);
    tandem_host_t host = {
        .context = session,
        .console_write = model_writes_console,
        .console_read = model_reads_console,
        .host_word_written = host_word_written,
        .noise = options->noise,
        .disk = session->disk,
    };
    if (options->peripheral) {
        session->peripheral = peripheral_open(options);
        host.peripheral = peripheral_for_model(session->peripheral);
    }
    session->engine = ENGINE_ISA;
    session->machine = allocated(tandem_machine_new(&options->machine.config, &host));
    prepare_machine(options, session->program, session->machine);
    if (options->boot)
        session->boot = boot_open(session->program, &options->machine.config, options->quiet);
}

bool engine_can_start_at(const session_t *session, uint64_t pc) {
    const uint64_t half_space = UINT64_C(1) << 39;
    return session->options->machine.config.ext_s ? pc + half_space < 2 * half_space : !(pc >> 32);
}

void engine_restart_rtl(session_t *session) {
    if (session->rtl) disk_view_copy(&session->rtl->disk, &session->disk);
    if (session->rtl) rtl_restart(session->rtl, session->machine);
    if (session->lockstep) lockstep_restart(session->lockstep, session->machine);
}

void engine_open(session_t *session) {
    const run_options_t *options = session->options;
    session->engine = options->engine;
    if (options->engine != ENGINE_ISA) {
        if (!tandem_pipeline_names(&options->machine.config))
            refuse("the pipeline of %s has no timing model; use --engine isa",
                   options->machine.config.name);
        session->timing = allocated(tandem_timing_new(session->machine));
    }
    if (options->engine == ENGINE_LOCKSTEP) {
        session->lockstep = allocated(calloc(1, sizeof *session->lockstep));
        session->rtl = rtl_open(options, session->program, lockstep_rtl_console(session->lockstep),
                                session->peripheral);
    } else if (options->engine == ENGINE_RTL) {
        shim_console_t console = {session, write_console, rtl_reads_console};
        session->rtl = rtl_open(options, session->program, console, session->peripheral);
    }
    if (tandem_machine_cycles(session->machine)) engine_restart_rtl(session);
}

void engine_restart_model(session_t *session) {
    if (session->timing) session->timing = allocated(tandem_timing_restart(session->timing));
    if (session->profile) profile_set_timing(session->profile, session->timing);
}

static ending_t run_rtl(session_t *session, uint64_t limit) {
    const tandem_stop_t *stop = tandem_machine_stop(session->machine);
    tandem_cycle_t *seen = &session->rtl_cycle;
    for (uint64_t cycle = tandem_machine_cycles(session->machine); cycle < limit && !stop->reason;
         cycle++) {
        bool sound = rtl_tick_whole(session->rtl, seen);
        if (seen->retired.valid)
            tandem_machine_follow(session->machine, &seen->retired, cycle);
        else
            tandem_machine_follow_idle(session->machine, cycle);
        tandem_timing_follow(session->timing, seen);
        if (!sound) return ENDING_ASSERTION;
    }
    return ENDING_NONE;
}

ending_t engine_run(session_t *session, uint64_t limit) {
    const engine_t engine = model_is_behind(session) ? ENGINE_TIMING : session->engine;
    const uint64_t slice_end = tandem_machine_cycles(session->machine) + slice_cycles[engine];
    if (limit > slice_end) limit = slice_end;
    if (model_is_behind(session) && limit > session->rtl->cycles) limit = session->rtl->cycles;
    if (session->rtl && !model_is_behind(session))
        limit = rtl_follow_wave_window(session->rtl, limit);
    switch (engine) {
    case ENGINE_LOCKSTEP:
        switch (lockstep_run(session->lockstep, session->timing, session->rtl, limit)) {
        case LOCKSTEP_MISMATCH: return ENDING_MISMATCH;
        case LOCKSTEP_ASSERTION: return ENDING_ASSERTION;
        default: return ENDING_NONE;
        }
    case ENGINE_RTL: return run_rtl(session, limit);
    case ENGINE_TIMING: tandem_timing_run(session->timing, limit); return ENDING_NONE;
    default: tandem_isa_run(session->machine, limit); return ENDING_NONE;
    }
}
