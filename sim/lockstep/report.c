#include "sim/lockstep/report.h"

#include "isa/csr.h"
#include "sim/lockstep/differences.h"
#include "tandem/debug.h"
#include "tandem/isa.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LABEL_WIDTH = 18, VALUE_WIDTH = 28, INSTRUCTION_WIDTH = 28, STAGE_WIDTH = 8 };

typedef struct {
    const session_t *session;
    const lockstep_t *lockstep;
    const tandem_pipeline_names_t *names;
    const tandem_cycle_t *expected, *actual;
    unsigned stages;
    int cycle_width;
} report_t;

// Prints an indented line, without the spaces that an empty last column leaves.
PRINTF_LIKE static void line(const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    int length = (int)strlen(text);
    while (length && text[length - 1] == ' ')
        length--;
    fprintf(stderr, "  %.*s\n", length, text);
}

static bool holds(const tandem_cycle_t *cycle, unsigned stage) {
    return cycle->occupied >> stage & 1;
}

static bool stage_differs(const report_t *report, unsigned stage) {
    return holds(report->expected, stage) != holds(report->actual, stage) ||
           report->expected->pc[stage] != report->actual->pc[stage];
}

static tandem_text_t instruction_of(const report_t *report, const tandem_retirement_t *retirement) {
    return retirement->insn ? tandem_disassemble(retirement->insn, retirement->pc)
                            : instruction_at(report->session->machine, retirement->pc);
}

// The stage whose instruction a difference in timing is about: the one that a stall holds back, or
// else the oldest that differs, or else the oldest of all.
static int stage_at_fault(const report_t *report) {
    const tandem_cycle_t *expected = report->expected, *actual = report->actual;
    int oldest = -1, oldest_differing = -1, stalled = -1;
    for (unsigned stage = 0; stage < report->stages; stage++) {
        if (!holds(expected, stage) && !holds(actual, stage)) continue;
        const char *name = report->names->stages[stage];
        oldest = (int)stage;
        if (stage_differs(report, stage)) oldest_differing = oldest;
        if (!strcasecmp(name, "decode") || !strcasecmp(name, "issue")) stalled = oldest;
    }
    if (expected->flush != actual->flush) return oldest;
    if (expected->stall != actual->stall && stalled > oldest_differing) return stalled;
    return oldest_differing >= 0 ? oldest_differing : oldest;
}

static uint64_t register_before(const lockstep_t *lockstep, unsigned number, uint64_t cycle) {
    uint64_t value = lockstep->registers[number];
    for (uint64_t age = 1; age <= LOCKSTEP_HISTORY && age <= lockstep->retirements; age++) {
        const past_retirement_t *past =
            &lockstep->retired[(lockstep->retirements - age) % LOCKSTEP_HISTORY];
        if (past->cycle >= cycle && past->retirement.rd == number) value = past->replaced;
    }
    return value;
}

// The registers that an instruction names, as they were before it retired in `cycle`.
static phrase_t registers_text(const report_t *report, tandem_text_t instruction, uint64_t cycle) {
    phrase_t text = {""};
    uint64_t shown = 1; // zero needs no showing
    char *rest = instruction.text;
    strsep(&rest, " ");
    for (const char *word; (word = strsep(&rest, " ,()"));) {
        for (unsigned number = 0; number < COUNT(report->lockstep->registers); number++) {
            if (shown >> number & 1 || strcmp(word, tandem_register_name(number)) != 0) continue;
            text =
                phrase("%s%s%s = %s", text.text, *text.text ? ", " : "", word,
                       value_text(number, register_before(report->lockstep, number, cycle)).text);
            shown |= UINT64_C(1) << number;
        }
    }
    return text;
}

static void print_field(const char *label, const char *text) {
    if (*text) line("%-*s%s", LABEL_WIDTH, label, text);
}

static phrase_t mode_text(const report_t *report, uint64_t pc) {
    tandem_machine_t *machine = report->session->machine;
    uint64_t mode = report->expected->retired.mode, satp, physical = pc;
    if (!tandem_machine_csr(machine, CSR_satp, &satp)) return (phrase_t){""};
    if (!report->expected->retired.valid) tandem_machine_state(machine, "mode", 0, &mode);
    const bool is_moved = tandem_machine_translate(machine, &physical) && physical != pc;
    return phrase("%s, with satp = 0x%" PRIx64 "%s", mode_name(mode), satp,
                  is_moved ? phrase("; the pc is at 0x%" PRIx64 " in memory", physical).text : "");
}

static void print_instruction(const report_t *report) {
    const tandem_retirement_t *expected = &report->expected->retired;
    const tandem_retirement_t *actual = &report->actual->retired;
    uint64_t pc = report->session->stop.pc;
    int stage = stage_at_fault(report);
    tandem_text_t instruction;
    phrase_t registers = {""}, note = {""};
    const past_retirement_t *awaiting = lockstep_awaiting_result(report->session->lockstep);
    if (awaiting && memcmp(&report->expected->float_result, &report->actual->float_result,
                           sizeof(tandem_float_result_t)) != 0) {
        pc = awaiting->retirement.pc;
        instruction = instruction_of(report, &awaiting->retirement);
        registers = registers_text(report, instruction, awaiting->cycle);
        note = phrase("  (retired in cycle %" PRIu64 ")", awaiting->cycle);
    } else if (memcmp(expected, actual, sizeof *expected) != 0) {
        const tandem_retirement_t *retirement = expected->valid ? expected : actual;
        pc = retirement->pc;
        instruction = instruction_of(report, retirement);
        registers = registers_text(report, instruction, report->lockstep->cycle);
    } else {
        if (stage >= 0) {
            pc =
                stage_pc(report->session->machine,
                         holds(report->expected, stage) ? report->expected : report->actual, stage);
            note = phrase("  (in %s)", report->names->stages[stage]);
        }
        instruction = instruction_at(report->session->machine, pc);
    }

    location_t location = program_locate(report->session->program, pc);
    print_field("instruction",
                phrase("0x%08" PRIx64 "  %s%s", pc, instruction.text, note.text).text);
    print_field("function", location_text(&location).text);
    print_field("source", location_source(&location).text);
    print_field("mode", mode_text(report, pc).text);
    print_field("registers before", registers.text);
}

// Points at the digits that differ between two numbers.
static void print_markers(const difference_t *row) {
    size_t length = strlen(row->expected.text);
    if (strncmp(row->expected.text, "0x", 2) != 0 || length != strlen(row->actual.text)) return;
    phrase_t markers = row->actual;
    for (size_t i = 0; i < length; i++)
        markers.text[i] = row->expected.text[i] == row->actual.text[i] ? ' ' : '^';
    line("%*s%s", LABEL_WIDTH + VALUE_WIDTH, "", markers.text);
}

static void print_differences(const differences_t *differences) {
    fputc('\n', stderr);
    line("%*s%-*s%s", LABEL_WIDTH, "", VALUE_WIDTH, "expected (model)", "actual (RTL)");
    for (const difference_t *row = differences->rows; row < differences->rows + differences->count;
         row++) {
        line("%-*s%-*s %s", LABEL_WIDTH, row->what.text, VALUE_WIDTH - 1, row->expected.text,
             row->actual.text);
        if (differences->in_value) print_markers(row);
    }
}

static phrase_t agreed_effects(const report_t *report, const past_retirement_t *past) {
    const tandem_retirement_t *retirement = &past->retirement;
    const bool is_to_come = retirement->rd >= TANDEM_FIRST_F && !retirement->rd_value &&
                            past->cycle + TANDEM_FLOAT_RESULT_DELAY >= report->lockstep->cycle &&
                            tandem_machine_register(report->session->machine, retirement->rd);
    return is_to_come ? phrase("%s is still to come", tandem_register_name(retirement->rd))
                      : effects_text(retirement);
}

static void print_retired(const report_t *report) {
    const lockstep_t *lockstep = report->lockstep;
    uint64_t end = lockstep->retirements;
    if (!end) return;
    fputs("\nThe last instructions retired, on which both agree:\n", stderr);
    for (uint64_t i = end > LOCKSTEP_HISTORY ? end - LOCKSTEP_HISTORY : 0; i < end; i++) {
        const past_retirement_t *past = &lockstep->retired[i % LOCKSTEP_HISTORY];
        location_t location = program_locate(report->session->program, past->retirement.pc);
        const bool has_modes = report->session->options->machine.config.ext_s;
        line("%*" PRIu64 " %s %08" PRIx64 "  %-*s %-*s %s", report->cycle_width, past->cycle,
             has_modes ? mode_name(past->retirement.mode) : "", past->retirement.pc,
             INSTRUCTION_WIDTH, instruction_of(report, &past->retirement).text, VALUE_WIDTH,
             agreed_effects(report, past).text, location_text(&location).text);
    }
}

static void print_pair(const char *label, bool differs, phrase_t expected, phrase_t actual) {
    line("%-*s%-*s %c %s", STAGE_WIDTH + 2, label, INSTRUCTION_WIDTH + 10, expected.text,
         differs ? '!' : ' ', actual.text);
}

static void print_pipelines(const report_t *report) {
    const tandem_cycle_t *expected = report->expected, *actual = report->actual;
    const tandem_pipeline_names_t *names = report->names;
    fprintf(stderr, "\nBoth pipelines in cycle %" PRIu64 ":\n", report->lockstep->cycle);
    print_pair("", false, phrase("model"), phrase("RTL"));
    for (unsigned stage = 0; stage < report->stages; stage++)
        print_pair(names->stages[stage], stage_differs(report, stage),
                   stage_contents(report->session->machine, expected, stage),
                   stage_contents(report->session->machine, actual, stage));
    print_pair("stall", expected->stall != actual->stall,
               cause_text(names->stalls, expected->stall),
               cause_text(names->stalls, actual->stall));
    print_pair("flush", expected->flush != actual->flush,
               cause_text(names->flushes, expected->flush),
               cause_text(names->flushes, actual->flush));
}

// `cycle` is null for the heading.
static void print_history_row(const report_t *report, const char *label,
                              const tandem_cycle_t *cycle) {
    phrase_t row = phrase("%*s ", report->cycle_width, label);
    for (unsigned stage = 0; stage < report->stages; stage++) {
        phrase_t cell = !cycle                ? phrase("%s", report->names->stages[stage])
                        : holds(cycle, stage) ? phrase("%04" PRIx32, cycle->pc[stage] & 0xffff)
                                              : phrase("-");
        row = phrase("%s %-*s", row.text, STAGE_WIDTH - 1, cell.text);
    }
    if (cycle && cycle->stall)
        row =
            phrase("%s stall: %s ", row.text, cause_text(report->names->stalls, cycle->stall).text);
    if (cycle && cycle->flush)
        row =
            phrase("%s flush: %s", row.text, cause_text(report->names->flushes, cycle->flush).text);
    line("%s", row.text);
}

static void print_history(const report_t *report) {
    uint64_t now = report->lockstep->cycle;
    if (!now) return;
    fputs("\nThe cycles before it, on which both agree (the low 16 bits of each pc):\n", stderr);
    print_history_row(report, "cycle", NULL);
    for (uint64_t cycle = now >= LOCKSTEP_HISTORY ? now - LOCKSTEP_HISTORY + 1 : 0; cycle < now;
         cycle++)
        print_history_row(report, phrase("%" PRIu64, cycle).text,
                          &report->lockstep->expected[cycle % LOCKSTEP_HISTORY]);
}

void report_mismatch(const session_t *session) {
    const lockstep_t *lockstep = session->lockstep;
    report_t report = {
        .session = session,
        .lockstep = lockstep,
        .names = tandem_pipeline_names(&session->options->machine.config),
        .expected = &lockstep->expected[lockstep->cycle % LOCKSTEP_HISTORY],
        .actual = &lockstep->actual,
        .cycle_width = snprintf(NULL, 0, "%5" PRIu64, lockstep->cycle),
    };
    while (report.names->stages[report.stages])
        report.stages++;

    differences_t *differences = allocated(malloc(sizeof *differences));
    find_differences(lockstep, report.names, differences);
    say("lockstep mismatch in cycle %" PRIu64 ": %s\n", lockstep->cycle,
        differences->in_value ? "a value differs" : "the timing differs");
    print_instruction(&report);
    print_differences(differences);
    print_retired(&report);
    print_pipelines(&report);
    print_history(&report);
    free(differences);
}
