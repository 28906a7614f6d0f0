// How a run ended: its status, and the sentence that explains it.
#include "sim/lockstep/report.h"
#include "sim/run/session.h"
#include "sim/support/process.h"
#include "tandem/isa.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

enum { CAUSE_ILLEGAL = 2 };
enum { RET = 0x00008067, COMPRESSED_RET = 0x8082 };

static const struct {
    const char *name;
    int status;
} endings[] = {
    [ENDING_EXIT] = {"exit", 0},
    [ENDING_TRAP] = {"trap", STATUS_TRAP},
    [ENDING_TRAP_LOOP] = {"trap_loop", STATUS_TRAP},
    [ENDING_SELF_JUMP] = {"self_jump", STATUS_LIMIT},
    [ENDING_WFI] = {"wfi", STATUS_LIMIT},
    [ENDING_MAX_CYCLES] = {"max_cycles", STATUS_LIMIT},
    [ENDING_STALLED] = {"stalled", STATUS_LIMIT},
    [ENDING_MISMATCH] = {"mismatch", STATUS_MISMATCH},
    [ENDING_ASSERTION] = {"assertion", STATUS_MISMATCH},
    [ENDING_BREACH] = {"abi_breach", STATUS_BREACH},
    [ENDING_SIGNAL] = {"interrupted", STATUS_SIGNAL},
    [ENDING_INPUT] = {"end_of_input", 0},
    [ENDING_KILLED] = {"killed", STATUS_SIGNAL + SIGKILL},
};

const char *session_stop_reason(const session_t *session) {
    return endings[session->ending].name;
}

int session_status(const session_t *session) {
    if (session->ending == ENDING_SIGNAL) return STATUS_SIGNAL + stop_signal();
    if (session->ending != ENDING_EXIT) return endings[session->ending].status;
    return process_status(session->stop.status);
}

static phrase_t place(session_t *session, uint64_t pc) {
    return program_place(session->program, pc);
}

static phrase_t work_done(const session_t *session) {
    uint64_t cycles = tandem_machine_cycles(session->machine) - session->skipped_cycles;
    uint64_t instret = tandem_machine_instret(session->machine) - session->skipped_instret;
    const char *since = session->skipped_cycles ? " since the skip" : "";
    if (session->engine == ENGINE_ISA)
        return phrase("%s instructions%s", with_commas(instret).text, since);
    return phrase("%s cycles and %s instructions%s (CPI %.3f)", with_commas(cycles).text,
                  with_commas(instret).text, since,
                  (double)cycles / (double)(instret ? instret : 1));
}

static void report_trap(session_t *session) {
    const tandem_config_t *config = &session->options->machine.config;
    const trap_t *trap = &session->trap;
    const char *extension = trap->cause == CAUSE_ILLEGAL
                                ? tandem_missing_extension(config, (uint32_t)trap->tval)
                                : NULL;
    symbol_t linked_ram = program_symbol(session->program, "__ram_size");
    bool is_past_ram = trap->tval - TANDEM_RAM_BASE >= config->ram_bytes &&
                       trap->tval - TANDEM_RAM_BASE < linked_ram.addr &&
                       trap->cause != CAUSE_ILLEGAL;
    phrase_t text = program_trap_text(session->program, trap);
    if (extension && (!strcmp(extension, "F") || !strcmp(extension, "D")))
        say("%s needs the %s extension, which this configuration lacks; run it with --config full, "
            "or build it with `tandem cc --config %s`",
            text.text, extension, config->name);
    else if (extension)
        say("%s needs the %s extension, which this configuration lacks; build the program with "
            "`tandem cc --config %s`, and use none of its instructions",
            text.text, extension, config->name);
    else if (is_past_ram)
        say("%s; the program is linked for %s of RAM, so run it with --ram %" PRIu64 "K", text.text,
            in_bytes(linked_ram.addr).text, linked_ram.addr >> 10);
    else if (session->ending == ENDING_TRAP_LOOP)
        say("%s, and the trap handler then traps for ever; check the code that mtvec points to",
            text.text);
    else
        say("%s", program_unhandled_trap_text(session->program, trap).text);
}

static const char *cure_for_spin(const session_t *session) {
    if (session_is_at(session, RET) || session_is_at(session, COMPRESSED_RET))
        return "a call has overwritten ra, so save it before the call and restore it before this "
               "ret";
    return "to end it, return from main or call exit";
}

// The options that give a run the same input again.
static words_t input_options(session_t *session) {
    words_t more = {0};
    const char *recording = console_recording(session->console);
    if (recording) words_add(&more, "--replay=%s", recording);
    return more;
}

static void print_repeat(session_t *session, const char *purpose, words_t *more) {
    words_t command = repeat_command(session->options, more);
    fprintf(stderr, "%s%s:\n  ", purpose,
            console_took_piped_input(session->console) ? ", given the same standard input" : "");
    words_print(&command, stderr);
    fputc('\n', stderr);
    words_free(&command);
    words_free(more);
}

static void print_repeat_with_wave(session_t *session) {
    enum { CYCLES_BEFORE = 200 };
    uint64_t last = session->rtl->cycles - 1;
    words_t more = input_options(session);
    words_add(&more, "--wave=mismatch.fst");
    words_add(&more, "--wave-cycles=%" PRIu64 ":%" PRIu64,
              last > CYCLES_BEFORE ? last - CYCLES_BEFORE : 0, last);
    print_repeat(session, "\nTo repeat it, with a waveform of the cycles that lead up to it",
                 &more);
}

static void report_ending(session_t *session) {
    const char *agreement =
        session->engine == ENGINE_LOCKSTEP ? "; RTL and model agreed on every cycle" : "";
    const phrase_t work = work_done(session);
    const uint64_t pc = session->stop.pc;
    switch (session->ending) {
    case ENDING_EXIT:
        say("exit status %" PRIu64 " after %s%s", session->stop.status, work.text, agreement);
        break;
    case ENDING_TRAP:
    case ENDING_TRAP_LOOP: report_trap(session); break;
    case ENDING_SELF_JUMP:
        say("the program spins for ever in a jump to itself at %s, after %s; %s",
            place(session, pc).text, work.text, cure_for_spin(session));
        break;
    case ENDING_WFI:
        say("the program waits for ever in the wfi at %s, after %s; enable in mie an interrupt "
            "that will come",
            place(session, pc).text, work.text);
        break;
    case ENDING_MAX_CYCLES:
        say("--max-cycles stopped the program at %s, after %s; raise the limit if it needs longer",
            place(session, pc).text, work.text);
        break;
    case ENDING_STALLED:
        say("the core has stopped retiring: the instruction at %s has waited over %s cycles; %s",
            place(session, pc).text, with_commas(STALL_CYCLES).text,
            session->engine != ENGINE_RTL ? "--wave in lockstep shows what holds it"
                                          : "--engine lockstep finds the first wrong cycle");
        break;
    case ENDING_MISMATCH: report_mismatch(session); break;
    case ENDING_ASSERTION:
        say("an assertion in the RTL failed in cycle %s, before the instruction at %s retired",
            with_commas(session->rtl->cycles - 1).text, place(session, pc).text);
        break;
    case ENDING_BREACH:
        say("calling convention breach: %s", abi_check_report(session->abi_check));
        break;
    case ENDING_SIGNAL:
        say("interrupted at %s, after %s", place(session, pc).text, work.text);
        break;
    case ENDING_INPUT:
        say("the input has ended at a prompt, after %s%s", work.text, agreement);
        break;
    case ENDING_KILLED:
        say("GDB ended the run at %s, after %s", place(session, pc).text, work.text);
        break;
    case ENDING_NONE: break;
    }
}

void session_report(session_t *session) {
    bool reader_has_gone = session->ending == ENDING_SIGNAL && stop_signal() == SIGPIPE;
    bool is_over = session->ending == ENDING_EXIT || session->ending == ENDING_INPUT;
    if (reader_has_gone || (is_over && session->options->quiet)) return;
    console_end_line(session->console);
    report_ending(session);

    int status = session_status(session);
    if (session->ending == ENDING_MISMATCH || session->ending == ENDING_ASSERTION) {
        print_repeat_with_wave(session);
    } else if (status && session->ending != ENDING_SIGNAL && session->ending != ENDING_KILLED &&
               !session->options->replay) {
        words_t more = input_options(session);
        if (more.count) print_repeat(session, "To repeat it with what you typed", &more);
    }
}
