#include "sim/run/session.h"

#include "sim/run/engine.h"
#include "sim/run/outputs.h"
#include "sim/run/skip.h"
#include "sim/support/process.h"
#include "tandem/debug.h"

#include <stdlib.h>
#include <string.h>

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

session_t *session_open(const run_options_t *options, program_t *program) {
    session_t *session = allocated(calloc(1, sizeof *session));
    *session = (session_t){.options = options, .program = program};
    engine_open_machine(session);
    if (options->stats) session->stats = output_open(options->stats);
    if (options->trace) session->trace = output_open(options->trace);
    if (options->signature) {
        find_signature(session);
        session->signature = output_open(options->signature);
    }
    if (options->calls_file) session->calls = output_open(options->calls_file);
    if (options->profile_file) session->profile_tables = output_open(options->profile_file);
    if (options->callgrind) session->callgrind = output_open(options->callgrind);
    session->console = console_open(options->record, options->replay);
    if (program->is_os)
        console_serve_os(session->console, options->machine.config.clock_hz, options->quiet);
    if (skips(options)) skip_ahead(session);
    if (!session->ending) engine_open(session);
    if (observes(options)) tandem_machine_set_observer(session->machine, observe);
    if (options->check_abi) session->abi_check = abi_check_open(program, session->machine);
    if (options->calls)
        session->call_tree =
            call_tree_open(program, session->machine, options->library_calls, write_call, session);
    if (options->profile || options->callgrind)
        session->profile = profile_open(program, session->machine, session->timing);
    return session;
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
    case TANDEM_STOP_PAUSE:
    case TANDEM_RUNNING: break;
    }
    session->stop.pc = tandem_machine_pc(session->machine);
    return ENDING_NONE;
}

bool session_is_at(const session_t *session, uint32_t encoding) {
    uint32_t insn;
    return tandem_machine_instruction(session->machine, session->stop.pc, &insn) &&
           insn == encoding;
}

void session_advance(session_t *session, uint64_t limit) {
    const uint64_t max_cycles = session->options->max_cycles;
    const uint64_t instret_before = tandem_machine_instret(session->machine);
    ending_t failure = engine_run(session, limit < max_cycles ? limit : max_cycles);
    ending_t ending = machine_ending(session);

    const uint64_t cycles = tandem_machine_cycles(session->machine);
    const uint64_t instret = tandem_machine_instret(session->machine);
    if (instret != instret_before || session_is_at(session, WFI_ENCODING))
        session->last_progress = cycles;
    console_refresh(session->console, cycles, instret);

    session->ending = failure                                           ? failure
                      : ending                                          ? ending
                      : console_script_is_over(session->console)        ? ENDING_INPUT
                      : stop_signal()                                   ? ENDING_SIGNAL
                      : cycles - session->last_progress >= STALL_CYCLES ? ENDING_STALLED
                      : cycles >= max_cycles                            ? ENDING_MAX_CYCLES
                                                                        : ENDING_NONE;
}

void session_run(session_t *session) {
    while (!session->ending)
        session_advance(session, UINT64_MAX);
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

static void close_disk(session_t *session) {
    const disk_image_t *image = &session->options->disk;
    if (image->is_saved &&
        (session->ending == ENDING_MISMATCH || session->ending == ENDING_ASSERTION))
        say("%s is left as it was, so that this run can be repeated", image->path);
    else if (image->is_saved)
        disk_view_save(&session->disk, image);
    disk_view_close(&session->disk);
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
    if (session->peripheral) peripheral_close(session->peripheral);
    if (session->timing) tandem_timing_free(session->timing);
    console_close(session->console);
    tandem_machine_free(session->machine);
    close_disk(session);
    free(session->lockstep);
    free(session);
}

program_t *build_program(const run_options_t *options) {
    if (os_is_wanted(&options->os))
        return os_build(&options->os, &options->machine.config, options->disk.path);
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
