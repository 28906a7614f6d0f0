#include "sim/abi/backtrace.h"

#include "tandem/isa.h"

#include <inttypes.h>
#include <string.h>

// A long backtrace keeps this many lines at each end.
enum { LINES_AT_EACH_END = 10 };

phrase_t code_place(program_t *program, uint64_t addr) {
    location_t location = program_locate(program, addr);
    phrase_t text = location_text(&location);
    return *text.text ? text : phrase("0x%" PRIx64, addr);
}

void print_code(const call_stack_t *stack, uint64_t addr, FILE *out) {
    location_t location = program_locate(stack->program, addr);
    phrase_t source = location_source(&location);
    uint32_t bits = 0;
    const uint8_t *bytes = tandem_machine_memory(stack->machine, addr, sizeof bits);
    if (bytes) memcpy(&bits, bytes, sizeof bits);
    fprintf(out, "      %s\n", *source.text ? source.text : tandem_disassemble(bits, addr).text);
}

// Moves to the last of the frames that one recursive call has made, and returns their number.
static uint64_t skip_repeats(const frame_t **frame) {
    uint64_t count = 1;
    for (; (*frame)->caller->caller && (*frame)->caller->site == (*frame)->site; count++)
        *frame = (*frame)->caller;
    return count;
}

static void print_frame(program_t *program, const frame_t *frame, uint64_t repeats, FILE *out) {
    if (frame->entry != frame->first_entry)
        fprintf(out, "  after a tail call from %s\n", code_name(program, frame->first_entry).text);
    if (frame->is_trap)
        fprintf(out, "  for the %s at ", tandem_cause_name(frame->cause));
    else
        fputs("  called from ", out);
    fputs(code_place(program, frame->site).text, out);
    if (repeats > 1) fprintf(out, ", %s times", with_commas(repeats).text);
    fputc('\n', out);
}

void print_backtrace(program_t *program, uint64_t pc, const frame_t *frame, FILE *out) {
    fprintf(out, "Backtrace:\n  at %s\n", code_place(program, pc).text);
    size_t lines = 0;
    for (const frame_t *outer = frame; outer->caller; outer = outer->caller, lines++)
        skip_repeats(&outer);
    for (size_t line = 0; line < lines; line++, frame = frame->caller) {
        const frame_t *first = frame;
        uint64_t repeats = skip_repeats(&frame);
        if (line < LINES_AT_EACH_END || lines - line <= LINES_AT_EACH_END)
            print_frame(program, first, repeats, out);
        else if (line == LINES_AT_EACH_END)
            fprintf(out, "  ... %s more\n", with_commas(lines - 2 * LINES_AT_EACH_END).text);
    }
}
