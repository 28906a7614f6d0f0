// The report of each kind of breach: what happened, the lines that led to it, the cure, a
// backtrace.
#include "sim/abi/backtrace.h"
#include "sim/abi/check_state.h"
#include "tandem/isa.h"

#include <inttypes.h>

typedef struct {
    abi_check_t *check;
    program_t *program;
    FILE *out;
    size_t size;
} report_t;

static bool begin(report_t *report, abi_check_t *check) {
    if (check->report) return false;
    *report = (report_t){.check = check, .program = check->stack.program};
    report->out = allocated(open_memstream(&check->report, &report->size));
    return true;
}

static void show(const report_t *report, const char *words, uint64_t addr) {
    fprintf(report->out, "  %s %s:\n", words, code_place(report->program, addr).text);
    print_code(&report->check->stack, addr, report->out);
}

static void end(const report_t *report, const frame_t *frame, const char *cure) {
    fprintf(report->out, "%s\n", cure);
    print_backtrace(report->program, report->check->pc, frame, report->out);
    fseek(report->out, -1, SEEK_CUR); // drops the last newline
    fputc('\0', report->out);
    fclose(report->out);
}

static phrase_t function_of(const report_t *report, const frame_t *frame) {
    if (frame->caller) return code_name(report->program, frame->entry);
    location_t location = program_locate(report->program, report->check->pc);
    return phrase("%s", location.function ? location.function : "the program");
}

static phrase_t register_list(register_set_t set) {
    phrase_t list = {""};
    while (set) {
        const char *name = tandem_register_name(lowest_register(set));
        set &= set - 1;
        list = phrase("%s%s%s", list.text, !*list.text ? "" : set ? ", " : " and ", name);
    }
    return list;
}

static void show_change(const report_t *report, const frame_t *frame, unsigned number) {
    const char *name = tandem_register_name(number);
    uint64_t before = entry_state(frame)->x[number], now = report->check->stack.x[number];
    phrase_t change = phrase("%s was 0x%" PRIx64 " and is 0x%" PRIx64, name, before, now);
    if (number == SP)
        change = phrase("sp is %s bytes too %s",
                        with_commas(now < before ? before - now : now - before).text,
                        now < before ? "low" : "high");
    show(report, phrase("%s, last written at", change.text).text,
         report->check->history.writers[number]);
}

void breach_not_restored(abi_check_t *check, const frame_t *frame, register_set_t changed) {
    report_t report;
    if (!begin(&report, check)) return;
    if (frame->is_trap)
        fprintf(report.out, "the handler of a %s returns with %s changed\n",
                tandem_cause_name(frame->cause), register_list(changed).text);
    else
        fprintf(report.out, "%s returns with %s not restored\n", function_of(&report, frame).text,
                register_list(changed).text);
    for (register_set_t rest = changed; rest; rest &= rest - 1)
        show_change(&report, frame, lowest_register(rest));
    end(&report, frame,
        frame->is_trap
            ? "An interrupt's handler must save and restore every register that it writes."
        : changed & ONLY(SP) ? "Before it returns, a function must add back to sp all that it took."
        : changed & F_REGISTERS ? "A function must save each of fs0-fs11 that it writes with fsd, "
                                  "and restore it with fld before it returns."
        : changed & SAVED_REGISTERS ? "A function must save each of s0-s11 that it writes, and "
                                      "restore it before it returns."
                                    : "A function must leave gp and tp alone.");
}

void breach_wrong_return(abi_check_t *check, const frame_t *frame) {
    report_t report;
    if (!begin(&report, check)) return;
    const uint64_t target = tandem_machine_pc(check->stack.machine);
    fprintf(report.out, "%s returns to the wrong address: to %s, not to %s\n",
            function_of(&report, frame).text, code_place(report.program, target).text,
            code_place(report.program, frame->resume).text);
    show(&report, "ra was last written at", check->history.writers[RA]);
    const bool sp_differs = check->stack.x[SP] != frame->sp;
    if (sp_differs) show_change(&report, frame, SP);
    end(&report, frame,
        target == frame->last_resume ? "A call overwrites ra, so a function that makes one must "
                                       "save ra first and restore it."
        : frame->caller->caller && target == frame->caller->resume
            ? "That is its caller's return address. If the call was meant as a jump, write `j`."
        : sp_differs
            ? "Check that ra is restored from where it was saved, with sp as it was then."
            : "Check that ra is restored from where it was saved, and that nothing, such as "
              "an array's overrun, writes there.");
}

void breach_misaligned_sp(abi_check_t *check, const frame_t *frame) {
    report_t report;
    if (!begin(&report, check)) return;
    fprintf(report.out, "%s calls %s with sp not 16-byte aligned\n",
            function_of(&report, frame->caller).text, function_of(&report, frame).text);
    show(&report, phrase("sp is 0x%" PRIx64 ", last written at", frame->sp).text,
         check->history.writers[SP]);
    end(&report, frame->caller, "Make the size of every stack frame a multiple of 16.");
}

void breach_stale_temporary(abi_check_t *check, unsigned number) {
    report_t report;
    if (!begin(&report, check)) return;
    const frame_t *frame = check->stack.top;
    const clobber_t *call = &entry_state(frame)->clobbers[number];
    const bool is_copy = check->history.copied & ONLY(number);
    fprintf(report.out, "%s uses %s, %sa temporary that its call to %s overwrote\n",
            function_of(&report, frame).text, tandem_register_name(number),
            is_copy ? "a copy of " : "", code_name(report.program, call->callee).text);
    show(&report, "the call is at", call->site);
    show(&report, is_copy ? "the copy is at" : "it was overwritten at",
         check->history.writers[number]);
    show(&report, "it is used at", check->pc);
    end(&report, frame,
        number < X_REGISTERS
            ? "A call may change t0-t6 and a0-a7. Keep the value in one of s0-s11, or on the stack."
        : check->stack.saved & F_REGISTERS ? "A call may change ft0-ft11 and fa0-fa7. Keep the "
                                             "value in one of fs0-fs11, or on the stack."
                                           : "In this program's ABI a call may change every f "
                                             "register. Keep the value on the stack.");
}

void breach_load_below_sp(abi_check_t *check, uint64_t addr) {
    report_t report;
    if (!begin(&report, check)) return;
    fprintf(report.out, "%s loads from the stack %s bytes below sp\n",
            function_of(&report, check->stack.top).text, with_commas(check->sp - addr).text);
    show(&report, phrase("0x%" PRIx64 " is read at", addr).text, check->pc);
    end(&report, check->stack.top,
        "An interrupt may overwrite anything below sp. Lower sp before storing there, raise it "
        "after "
        "the last load, and keep no pointer to the variables of a function that has returned.");
}

void breach_overflow(abi_check_t *check) {
    report_t report;
    if (!begin(&report, check)) return;
    const stack_bounds_t *bounds = &check->view.bounds;
    fprintf(report.out, "stack overflow in %s: sp is %s bytes below %s, and the stack has %s\n",
            function_of(&report, check->stack.top).text,
            with_commas(bounds->limit - check->sp).text, bounds->name,
            in_bytes(bounds->top - bounds->limit).text);
    show(&report, "sp is lowered at", check->pc);
    bool is_runtimes = bounds->name == check->main_stack.name &&
                       program_symbol(report.program, "__tandem_entry").found;
    end(&report, check->stack.top,
        phrase("Look for endless recursion or a large local array, or make the stack larger%s.",
               is_runtimes ? " with -Wl,--defsym=__stack_size=BYTES" : "")
            .text);
}
