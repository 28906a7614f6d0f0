#include "sim/run/session.h"

#include "sim/run/outputs.h"
#include "sim/support/process.h"

#include <stdlib.h>
#include <string.h>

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
    if (answer == TANDEM_INPUT_END) tandem_machine_follow_end_of_input(session->machine);
    return answer;
}

static void model_writes_console(void *context, uint8_t byte) {
    session_t *session = context;
    lockstep_model_wrote(session->lockstep, byte);
    write_console(session, byte);
}

static int model_reads_console(void *context) {
    session_t *session = context;
    return lockstep_model_read(session->lockstep, read_console(session));
}

static void host_word_written(void *context, uint64_t addr, uint64_t value) {
    session_t *session = context;
    if (session->lockstep)
        lockstep_host_answered(session->lockstep, addr, value);
    else if (session->rtl)
        rtl_write_word(session->rtl, addr, value);
}

static bool observe(void *context, const tandem_retirement_t *retirement, uint64_t cycle) {
    session_t *session = context;
    if (session->trace.stream)
        write_commit_log(retirement, session->machine, session->trace.stream);
    if (session->profile) profile_follow(session->profile, retirement, cycle);
    if (session->boot && retirement->pc < TANDEM_LOW_RAM_BASE) return true; // still the ROM
    if (session->call_tree) call_tree_follow(session->call_tree, retirement);
    return !session->abi_check || abi_check_follow(session->abi_check, retirement);
}

static void write_call(void *context, const char *line) {
    session_t *session = context;
    if (!session->calls.stream) console_end_line(session->console);
    fputs(line, session->calls.stream ? session->calls.stream : stderr);
}

static void open_machine(session_t *session) {
    const run_options_t *options = session->options;
    bool in_lockstep = options->engine == ENGINE_LOCKSTEP;
    bool is_observed = options->trace || options->calls || options->check_abi || options->profile ||
                       options->callgrind;
    tandem_host_t host = {
        .context = session,
        .console_write = in_lockstep ? model_writes_console : write_console,
        .console_read = in_lockstep ? model_reads_console : read_console,
        .retired = is_observed ? observe : NULL,
        .host_word_written = host_word_written,
        .noise = options->noise,
    };
    session->machine = allocated(tandem_machine_new(&options->machine.config, &host));
    prepare_machine(options, session->program, session->machine);
    if (options->boot)
        session->boot = boot_open(session->program, &options->machine.config, options->quiet);
}

static void open_engine(session_t *session) {
    const run_options_t *options = session->options;
    if (options->engine == ENGINE_LOCKSTEP || options->engine == ENGINE_TIMING) {
        if (!tandem_pipeline_names(&options->machine.config))
            refuse("the pipeline of %s has no timing model; use --engine isa",
                   options->machine.config.name);
        session->timing = allocated(tandem_timing_new(session->machine));
    }
    if (options->engine == ENGINE_LOCKSTEP) {
        session->lockstep = allocated(calloc(1, sizeof *session->lockstep));
        session->rtl = rtl_open(options, session->program, lockstep_rtl_console(session->lockstep));
    } else if (options->engine == ENGINE_RTL) {
        shim_console_t console = {session, write_console, rtl_reads_console};
        session->rtl = rtl_open(options, session->program, console);
    }
}

session_t *session_open(const run_options_t *options, program_t *program) {
    session_t *session = allocated(calloc(1, sizeof *session));
    *session = (session_t){.options = options, .program = program};
    open_machine(session);
    if (options->stats) session->stats = output_open(options->stats);
    if (options->trace) session->trace = output_open(options->trace);
    if (options->signature) {
        find_signature(session);
        session->signature = output_open(options->signature);
    }
    if (options->calls_file) session->calls = output_open(options->calls_file);
    if (options->profile_file) session->profile_tables = output_open(options->profile_file);
    if (options->callgrind) session->callgrind = output_open(options->callgrind);
    open_engine(session);
    session->console = console_open(options->record, options->replay);
    if (options->check_abi) session->abi_check = abi_check_open(program, session->machine);
    if (options->calls)
        session->call_tree =
            call_tree_open(program, session->machine, options->library_calls, write_call, session);
    if (options->profile || options->callgrind)
        session->profile = profile_open(program, session->machine, session->timing);
    return session;
}

static ending_t run_rtl(session_t *session, uint64_t limit) {
    const tandem_stop_t *stop = tandem_machine_stop(session->machine);
    for (uint64_t cycle = session->rtl->cycles; cycle < limit && !stop->reason; cycle++) {
        tandem_cycle_t seen;
        bool sound = rtl_tick(session->rtl, &seen);
        if (seen.retired.valid)
            tandem_machine_follow(session->machine, &seen.retired, cycle);
        else
            tandem_machine_follow_idle(session->machine, cycle);
        if (!sound) return ENDING_ASSERTION;
    }
    return ENDING_NONE;
}

// Runs up to `limit`. What it returns overrides the machine's own reason to stop.
static ending_t run_engine(session_t *session, uint64_t limit) {
    switch (session->options->engine) {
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

static bool take_runtime_trap(session_t *session) {
    symbol_t symbol = program_symbol(session->program, FATAL_TRAP_SYMBOL);
    const uint8_t *memory = tandem_machine_memory(session->machine, symbol.addr, sizeof(trap_t));
    if (!memory || session->stop.status != STATUS_TRAP) return false;
    memcpy(&session->trap, memory, sizeof(trap_t));
    return session->trap.cause || session->trap.pc;
}

static ending_t machine_ending(session_t *session) {
    enum { RETURN_ADDRESS = 1 };
    session->stop = *tandem_machine_stop(session->machine);
    session->trap = (trap_t){session->stop.cause, session->stop.pc, session->stop.tval,
                             tandem_machine_register(session->machine, RETURN_ADDRESS)};
    if (session->abi_check && abi_check_report(session->abi_check)) return ENDING_BREACH;
    switch (session->stop.reason) {
    case TANDEM_STOP_FINISHER:
    case TANDEM_STOP_TOHOST: return take_runtime_trap(session) ? ENDING_TRAP : ENDING_EXIT;
    case TANDEM_STOP_TRAP: return ENDING_TRAP;
    case TANDEM_STOP_TRAP_LOOP: return ENDING_TRAP_LOOP;
    case TANDEM_STOP_SELF_JUMP: return ENDING_SELF_JUMP;
    case TANDEM_STOP_WFI: return ENDING_WFI;
    case TANDEM_STOP_OBSERVER:
    case TANDEM_RUNNING: break;
    }
    session->stop.pc = tandem_machine_pc(session->machine);
    return ENDING_NONE;
}

bool session_is_at(const session_t *session, uint32_t encoding) {
    const size_t size = (encoding & 3) == 3 ? 4 : 2;
    const uint8_t *next = tandem_machine_memory(session->machine, session->stop.pc, size);
    return next && !memcmp(next, &encoding, size);
}

void session_run(session_t *session) {
    enum { WFI = 0x10500073 };
    const run_options_t *options = session->options;
    uint64_t cycles = 0, instret = 0, last_progress = 0;
    while (!session->ending) {
        uint64_t limit = cycles + slice_cycles[options->engine];
        if (limit > options->max_cycles) limit = options->max_cycles;
        if (runs_rtl(options)) limit = rtl_follow_wave_window(session->rtl, limit);
        ending_t failure = run_engine(session, limit);
        ending_t ending = machine_ending(session);

        cycles = tandem_machine_cycles(session->machine);
        if (instret != tandem_machine_instret(session->machine) || session_is_at(session, WFI))
            last_progress = cycles;
        instret = tandem_machine_instret(session->machine);
        console_refresh(session->console, cycles, instret);

        session->ending = failure                                  ? failure
                          : ending                                 ? ending
                          : stop_signal()                          ? ENDING_SIGNAL
                          : cycles - last_progress >= STALL_CYCLES ? ENDING_STALLED
                          : cycles >= options->max_cycles          ? ENDING_MAX_CYCLES
                                                                   : ENDING_NONE;
    }
    // The tree's last line comes before the sentence on how the run ended.
    if (session->call_tree) call_tree_close(session->call_tree);
}

static void close_profile(session_t *session) {
    enum { ROWS_ON_SCREEN = 15 };
    profile_finish(session->profile);
    if (session->profile_tables.stream) {
        profile_write_tables(session->profile, SIZE_MAX, session->profile_tables.stream);
        output_close(&session->profile_tables);
    } else if (session->options->profile) {
        console_end_line(session->console);
        profile_write_tables(session->profile, ROWS_ON_SCREEN, stderr);
    }
    if (session->callgrind.stream) {
        profile_write_callgrind(session->profile, session->callgrind.stream);
        output_close(&session->callgrind);
    }
    profile_free(session->profile);
}

void session_close(session_t *session) {
    if (session->profile) close_profile(session);
    if (session->stats.stream) {
        write_stats(session, session->stats.stream);
        output_close(&session->stats);
    }
    if (session->signature.stream) {
        write_signature(session, session->signature.stream);
        output_close(&session->signature);
    }
    if (session->trace.stream) output_close(&session->trace);
    if (session->calls.stream) output_close(&session->calls);
    if (session->abi_check) abi_check_close(session->abi_check);
    if (session->boot) boot_close(session->boot);
    if (session->rtl) rtl_close(session->rtl);
    if (session->timing) tandem_timing_free(session->timing);
    console_close(session->console);
    tandem_machine_free(session->machine);
    free(session->lockstep);
    free(session);
}

program_t *build_program(const run_options_t *options) {
    program_t *program =
        program_build(&options->machine.config, &options->files, &options->compiler_flags);
    program_set_arguments(program, &options->arguments);
    return program;
}

int run_built(const run_options_t *options, program_t *program) {
    session_t *session = session_open(options, program);
    session_run(session);
    session_report(session);
    int status = session_status(session);
    session_close(session);
    program_free(program);
    return status;
}

int run_program(const run_options_t *options) {
    return run_built(options, build_program(options));
}
