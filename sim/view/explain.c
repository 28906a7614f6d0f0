// A sentence for each stall, flush and bypass. Causes are told apart by the names that
// docs/pipeline.md, docs/full.md and docs/tiny.md give them.
#include "isa/csr.h"
#include "sim/lockstep/differences.h"
#include "sim/view/recorder.h"
#include "tandem/isa.h"

#include <inttypes.h>
#include <string.h>

static bool is(const char *name, const char *wanted) {
    return !strcmp(name, wanted);
}

// "the ld at 0x80000010"
static phrase_t mention(const recorder_t *recorder, int64_t passage) {
    const site_t *site = site_of(recorder->history, passage);
    const char *text = texts_at(&recorder->history->texts, site->text);
    return phrase("the %.*s at 0x%" PRIx64, (int)strcspn(text, " "), text, site->pc);
}

static note_t *add_note(recorder_t *recorder, note_kind_t kind, int64_t passage, phrase_t text) {
    table_t *notes = &recorder->history->notes;
    const note_t note = {.cycle = (int64_t)recorder->now.number,
                         .kind = kind,
                         .passage = passage,
                         .text = text_number(recorder, text.text),
                         .other = NONE};
    return table_row(notes, table_add(notes, &note));
}

static void add_operand_note(recorder_t *recorder, note_kind_t kind,
                             const tandem_dependence_t *dependence, phrase_t text) {
    const int64_t *in_stage = recorder->now.in_stage;
    note_t *note = add_note(recorder, kind, in_stage[dependence->reader], text);
    note->cycle += dependence->delay;
    note->other = in_stage[dependence->writer];
    note->number = dependence->number;
    note->from = dependence->from;
    note->to = dependence->to;
}

// "a5, loaded by the ld at 0x80000010"
static phrase_t operand_text(const recorder_t *recorder, const tandem_dependence_t *dependence) {
    return phrase("%s, %s by %s", tandem_register_name(dependence->number),
                  dependence->is_loaded ? "loaded" : "computed",
                  mention(recorder, recorder->now.in_stage[dependence->writer]).text);
}

static void explain_waits(recorder_t *recorder) {
    const tandem_inspection_t *inside = &recorder->now.inside;
    const bool forwards = recorder->history->run->config->forwarding == TANDEM_FORWARDING_ON;
    for (size_t i = 0; i < inside->dependence_count; i++) {
        const tandem_dependence_t *dependence = &inside->dependences[i];
        if (!dependence->is_awaited) continue;
        add_operand_note(recorder, NOTE_STALL, dependence,
                         phrase("waits for %s%s", operand_text(recorder, dependence).text,
                                forwards ? "" : ", to reach the register file: forwarding is off"));
    }
}

static void explain_bypasses(recorder_t *recorder) {
    const moment_t *now = &recorder->now;
    for (size_t i = 0; i < now->inside.dependence_count; i++) {
        const tandem_dependence_t *dependence = &now->inside.dependences[i];
        const passage_t *reader = passage_at(recorder->history, now->in_stage[dependence->reader]);
        const bool takes_it_now = dependence->reader == now->inside.stalling_stage
                                      ? !now->trace.stall
                                      : reader->entered[dependence->reader] == (int64_t)now->number;
        if (dependence->is_awaited || !takes_it_now) continue;
        add_operand_note(recorder, NOTE_BYPASS, dependence,
                         phrase("takes %s, straight from the %s stage%s",
                                operand_text(recorder, dependence).text,
                                recorder->names->stages[dependence->from],
                                dependence->delay ? "; it could leave issue without it" : ""));
    }
}

// The nearest instruction beyond the stage that stalls.
static int64_t passage_ahead(const moment_t *now) {
    for (unsigned stage = now->inside.stalling_stage + 1; stage < TANDEM_MAX_STAGES; stage++)
        if (now->in_stage[stage] != NONE) return now->in_stage[stage];
    return NONE;
}

static void explain_busy_register(recorder_t *recorder, int64_t held, unsigned number) {
    const tandem_inspection_t *inside = &recorder->now.inside;
    const int64_t writer = recorder->last_writer[number];
    note_t *note = add_note(
        recorder, NOTE_STALL, held,
        phrase("waits for %s, which %s has still to write", tandem_register_name(number),
               writer == NONE ? "an earlier instruction" : mention(recorder, writer).text));
    if (writer == NONE) return;
    note->other = writer;
    note->number = number;
    note->from = note->to = inside->stalling_stage;
    while (note->from < inside->retiring_stage && recorder->now.in_stage[note->from] != writer)
        note->from++;
}

static void explain_float_wait(recorder_t *recorder, int64_t held) {
    const char *name = tandem_operands(site_of(recorder->history, held)->insn).operation;
    if (recorder->now.inside.busy_register)
        explain_busy_register(recorder, held, recorder->now.inside.busy_register);
    else
        add_note(recorder, NOTE_STALL, held,
                 strstr(name, "csr")
                     ? phrase("waits for the flags that the floating-point unit has still to raise")
                     : phrase("waits a cycle, because the f registers have one write port"));
}

static void explain_stall(recorder_t *recorder) {
    const moment_t *now = &recorder->now;
    const char *stall = recorder->names->stalls[now->trace.stall];
    const int64_t held = now->in_stage[now->inside.stalling_stage];
    if (is(stall, "memory_port")) {
        add_note(recorder, NOTE_STALL, NONE,
                 phrase("Decode is empty: a load or store had the only memory port, so nothing "
                        "was fetched"));
    } else if (!now->trace.stall || held == NONE) {
        return;
    } else if (is(stall, "load_use") || is(stall, "result_use")) {
        explain_waits(recorder);
    } else if (is(stall, "float_use")) {
        explain_float_wait(recorder, held);
    } else if (is(stall, "data_miss")) {
        add_note(recorder, NOTE_STALL, held,
                 phrase("waits until the data cache has its answer from the bus"));
    } else {
        const int64_t ahead =
            is(stall, "device") ? now->in_stage[now->inside.retiring_stage] : passage_ahead(now);
        add_note(recorder, NOTE_STALL, held,
                 phrase("waits behind %s, which %s", mention(recorder, ahead).text,
                        is(stall, "serial") ? "must run alone" : "has not finished"))
            ->other = ahead;
    }
}

// Beyond the stage that stalls, the oldest instruction that has not moved is waiting by itself.
static void explain_slow_instruction(recorder_t *recorder) {
    const moment_t *now = &recorder->now;
    for (unsigned stage = now->inside.retiring_stage; stage > now->inside.stalling_stage; stage--) {
        const int64_t passage = now->in_stage[stage];
        if (passage == NONE ||
            passage_at(recorder->history, passage)->entered[stage] == (int64_t)now->number)
            continue;
        const tandem_operands_t operands =
            tandem_operands(site_of(recorder->history, passage)->insn);
        const char *name = operands.operation;
        const bool sweeps =
            is(name, "fence_i") || (strstr(name, "csr") && operands.imm == CSR_satp &&
                                    (operands.rs1 || strstr(name, "csrrw")));
        const char *awaited = stage == now->inside.retiring_stage ? "a device to answer"
                              : sweeps              ? "the data cache to write back its dirty lines"
                              : strstr(name, "mul") ? "the multiplier"
                              : strstr(name, "div") || strstr(name, "rem") ? "the divider"
                              : strstr(name, "csr")                        ? "the CSR file"
                              : is(name, "wfi")                            ? "an interrupt"
                              : *name == 'f' ? "the floating-point unit"
                                             : "the bit counter";
        add_note(recorder, NOTE_STALL, passage,
                 phrase("stays in %s, waiting for %s", recorder->names->stages[stage], awaited));
        return;
    }
}

static phrase_t misprediction_text(const passage_t *passage, bool is_branch) {
    if (is_branch)
        return passage->predicted_taken ? phrase("was predicted taken, but falls through")
                                        : phrase("was predicted to fall through, but is taken");
    return passage->predicted_taken ? phrase("was predicted to go elsewhere")
                                    : phrase("is a jump that was not predicted");
}

static uint64_t data_address(const recorder_t *recorder, tandem_operands_t operands) {
    return tandem_machine_register(recorder->replay.machine, operands.rs1) + operands.imm;
}

static phrase_t miss_text(const recorder_t *recorder, tandem_operands_t operands) {
    return phrase(recorder->now.inside.in_flight[0].is_uncached
                      ? "must ask the bus for 0x%" PRIx64 ", which is never cached"
                      : "misses in the data cache at 0x%" PRIx64,
                  data_address(recorder, operands));
}

static phrase_t flush_reason(const recorder_t *recorder, const char *flush, int64_t number) {
    const tandem_operands_t operands = tandem_operands(site_of(recorder->history, number)->insn);
    const tandem_retirement_t *retired = &recorder->now.trace.retired;
    if (is(flush, "mispredict") || is(flush, "jump"))
        return misprediction_text(passage_at(recorder->history, number),
                                  !strstr(operands.operation, "jal"));
    if (is(flush, "data_miss")) return miss_text(recorder, operands);
    if (is(flush, "tlb_miss"))
        return recorder->now.inside.in_flight[0].is_untranslated
                   ? phrase("stands for code whose page is not in the instruction TLB")
                   : phrase("misses in the data TLB at 0x%" PRIx64,
                            data_address(recorder, operands));
    if (is(flush, "trap"))
        return phrase("%s: %s", (int64_t)retired->cause < 0 ? "is interrupted" : "traps",
                      tandem_cause_name(retired->cause));
    static const char *const reasons[][2] = {
        {"false_prediction", "was mistaken for another jump by the target buffer"},
        {"atomic", "ends one of its three passes: load, compute, store"},
        {"mret", "returns from a trap"},
        {"fence_i", "makes stale whatever has been fetched"},
        {"fence_vma", "empties both TLBs"},
        {"csr_write", "writes a CSR, which may change the interrupts that are enabled"},
        {"tohost", "writes tohost, which the host may answer in memory"},
    };
    for (size_t i = 0; i < COUNT(reasons); i++)
        if (is(flush, reasons[i][0])) return phrase("%s", reasons[i][1]);
    return phrase("flushes the pipeline: %s", flush);
}

static void explain_flush(recorder_t *recorder) {
    moment_t *now = &recorder->now;
    const char *flush = recorder->names->flushes[now->trace.flush];
    const bool is_prediction = is(flush, "predicted_taken");
    const unsigned stage = is_prediction ? now->inside.stalling_stage : now->inside.retiring_stage;
    const int64_t passage = now->in_stage[stage];
    const site_t *site = site_of(recorder->history, passage);
    const uint64_t target = is_prediction ? (uint64_t)site->pc + tandem_operands(site->insn).imm
                                          : tandem_machine_pc(recorder->replay.machine);
    size_t younger = 0;
    while (now->passages[now->inside.in_flight_count - 1 - younger] != passage)
        younger++;

    const phrase_t reason =
        is_prediction ? phrase("is predicted taken") : flush_reason(recorder, flush, passage);
    const phrase_t dropped = younger == 1
                                 ? phrase("1 younger instruction is dropped, and ")
                                 : phrase("%zu younger instructions are dropped, and ", younger);
    const phrase_t next = target == (uint64_t)site->pc ? phrase("it is fetched again")
                                                       : phrase("fetch goes to 0x%" PRIx64, target);
    add_note(recorder, NOTE_FLUSH, passage,
             phrase("%s; %s%s", reason.text, younger ? dropped.text : "", next.text))
        ->from = stage;
    now->flusher = passage;
}

static void explain_instruction_miss(recorder_t *recorder) {
    const moment_t *before = &recorder->before;
    if (recorder->now.number == recorder->history->window.first) return;
    add_note(
        recorder, NOTE_STALL, NONE,
        phrase("The word at 0x%" PRIx64 " is not in the instruction cache; fetch stops "
               "until its line has come",
               stage_pc(recorder->replay.machine, &before->trace, before->inside.word_stages - 1)))
        ->cycle--;
}

static void explain_walk(recorder_t *recorder) {
    const tandem_walk_t *walk = &recorder->now.inside.walk;
    const phrase_t work = walk->reads ? phrase("reads %u of the page table's levels%s", walk->reads,
                                               walk->updates ? ", updates the leaf's A and D" : "")
                                      : phrase("reads no page table");
    const phrase_t outcome =
        walk->faults ? phrase("a fault") : phrase("the page at 0x%" PRIx64, walk->frame);
    add_note(recorder, NOTE_STALL, NONE,
             phrase("Fetch waits for the walker, which for 0x%" PRIx64 " %s and finds %s",
                    walk->addr, work.text, outcome.text));
}

void explain_cycle(recorder_t *recorder) {
    moment_t *now = &recorder->now;
    now->flusher = NONE;
    if (now->fetch_missed) explain_instruction_miss(recorder);
    if (now->inside.walk.is_busy) explain_walk(recorder);
    if (now->trace.flush) explain_flush(recorder);
    // What the instructions that are being dropped would have done does not matter.
    if (now->flusher != NONE && now->flusher == now->in_stage[now->inside.retiring_stage]) return;
    explain_slow_instruction(recorder);
    explain_stall(recorder);
    explain_bypasses(recorder);
}

phrase_t dropping_text(const recorder_t *recorder, int64_t passage) {
    const moment_t *before = &recorder->before;
    if (before->flusher == NONE)
        return phrase("fetched again, after a load or store has had the memory port");
    const char *flush = recorder->names->flushes[before->trace.flush];
    return before->flusher == passage
               ? phrase("fetched again (%s)", flush)
               : phrase("dropped by %s (%s)", mention(recorder, before->flusher).text, flush);
}
