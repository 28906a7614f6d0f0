// The program's instructions, with their text and their place in the source.
#include "sim/view/recorder.h"
#include "tandem/isa.h"

#include <inttypes.h>
#include <string.h>

// A function is listed only this far past its start, and past each instruction that was fetched.
enum { LISTED_BYTES = 1024 };

static phrase_t instruction_text(program_t *program, uint64_t pc, uint32_t insn) {
    if (insn == UNTRANSLATED) return phrase("(untranslated)");
    const tandem_operands_t operands = tandem_operands(insn);
    const uint64_t target = pc + operands.imm;
    const span_t *label =
        strcmp(operands.operation, "jal") ? NULL : program_span(program, SPAN_LABEL, target);
    const tandem_text_t text = tandem_disassemble(insn, pc);
    return label && label->addr == target ? phrase("%s <%s>", text.text, label->name)
                                          : phrase("%s", text.text);
}

int64_t site_number(recorder_t *recorder, uint64_t pc, uint32_t insn) {
    history_t *history = recorder->history;
    const uint64_t key[] = {pc, insn};
    const json_t *known = json_object_getn(history->site_numbers, (const char *)key, sizeof key);
    if (known) return json_integer_value(known);

    program_t *program = history->run->program;
    const location_t location = program_locate(program, pc);
    const span_t *function = program_span(program, SPAN_FUNCTION, pc);
    const char *name = function ? function->name : location.function;
    const site_t site = {
        .pc = shown_pc(pc),
        .insn = insn,
        .text = text_number(recorder, instruction_text(program, pc, insn).text),
        .function = name ? text_number(recorder, name) : 0,
        .file = location.file ? text_number(recorder, location_path(&location).text) : 0,
        .line = location.line,
    };
    const int64_t number = table_add(&history->sites, &site);
    json_object_setn_new_nocheck(history->site_numbers, (const char *)key, sizeof key,
                                 json_integer(number));
    return number;
}

// Goes on until it meets an instruction that is there already.
static void add_sites(recorder_t *recorder, uint64_t pc, uint64_t end) {
    for (const uint64_t start = pc; pc < end && pc - start < LISTED_BYTES;) {
        uint32_t insn;
        if (!tandem_machine_instruction(recorder->replay.machine, pc, &insn)) return;
        const int64_t count = (int64_t)recorder->history->sites.count;
        if (site_number(recorder, pc, insn) < count) return;
        pc += tandem_operands(insn).length;
    }
}

void complete_functions(recorder_t *recorder) {
    history_t *history = recorder->history;
    const int64_t fetched = (int64_t)history->sites.count;
    for (int64_t number = 0; number < fetched; number++) {
        const site_t site = *(const site_t *)table_row(&history->sites, number);
        const span_t *function = program_span(history->run->program, SPAN_FUNCTION, site.pc);
        if (!function || site.insn == UNTRANSLATED) continue;
        const uint64_t end = function->addr + function->size;
        add_sites(recorder, function->addr, end);
        add_sites(recorder, site.pc + tandem_operands(site.insn).length, end);
    }
}
