// The stack: its frames, the registers that each has saved, and its words.
#include "sim/view/recorder.h"
#include "tandem/isa.h"

#include <string.h>

// Of the stack that is there when the window begins, only so much is recorded.
enum { EARLIER_CALLS = 64, EARLIER_BYTES = 8192 };
// A store further than this above sp is not taken to be on the stack.
enum { STACK_REACH = 1 << 20 };
enum { WORD_BYTES = 8, WORD_SIZE = 3 };

typedef struct {
    int64_t row;              // in the table of calls, or NONE
    register_set_t untouched; // those that it must give back, and has neither saved nor written
    uint32_t slots[REGISTERS];
} frame_data_t;

static frame_data_t *data_of(frame_t *frame) {
    return (frame_data_t *)frame->data;
}

// The first cycle that shows what the retiring instruction has done.
static uint64_t next_cycle(const recorder_t *recorder) {
    return recorder->now.number + 1;
}

static void add_save(recorder_t *recorder, frame_t *frame, unsigned number, uint64_t cycle) {
    const frame_data_t *data = data_of(frame);
    if (data->row != NONE && data->slots[number])
        table_add(&recorder->history->saves,
                  &(save_t){data->row, (int64_t)cycle, number, data->slots[number]});
}

static void add_call(recorder_t *recorder, frame_t *frame, int64_t start) {
    program_t *program = recorder->history->run->program;
    const location_t site = program_locate(program, frame->site);
    const phrase_t how =
        phrase("%s %s", frame->is_trap ? tandem_cause_name(frame->cause) : "called",
               frame->is_trap ? "at" : "from");
    const phrase_t where = phrase("%s %s", how.text, location_text(&site).text);
    const call_row_t row = {
        .caller = frame->caller ? data_of(frame->caller)->row : NONE,
        .name = text_number(recorder, code_name(program, frame->entry).text),
        .site = frame->caller ? text_number(recorder, where.text) : 0,
        .sp = frame->caller ? (int64_t)(uint32_t)frame->sp : NONE,
        .start = start,
        .end = NONE,
    };
    data_of(frame)->row = table_add(&recorder->history->calls, &row);
}

static void end_call(recorder_t *recorder, frame_t *frame) {
    const int64_t row = data_of(frame)->row;
    if (row != NONE)
        ((call_row_t *)table_row(&recorder->history->calls, row))->end =
            (int64_t)next_cycle(recorder);
}

static void follow_frames(void *context, frame_event_t event, frame_t *frame) {
    recorder_t *recorder = context;
    const bool ends = event == FRAME_TAIL_CALLED || event >= FRAME_RETURNED;
    const bool begins = event <= FRAME_TAIL_CALLED;
    if (ends && recorder->is_recording) end_call(recorder, frame);
    if (!begins) return;
    const register_set_t owed = frame->is_trap ? ~ONLY(0) : SAVED_REGISTERS | ONLY(RA);
    *data_of(frame) = (frame_data_t){.row = NONE, .untouched = frame->caller ? owed : 0};
    if (recorder->is_recording) add_call(recorder, frame, (int64_t)next_cycle(recorder));
}

void open_calls(recorder_t *recorder) {
    recorder->stack_words = add_state(recorder->history, "stack");
    recorder->top_call = add_state(recorder->history, "call");
    call_stack_open(&recorder->stack, recorder->history->run->program, recorder->replay.machine,
                    follow_frames, recorder, sizeof(frame_data_t));
}

// A frame that began before the window, with its callers.
static void add_earlier_calls(recorder_t *recorder, frame_t *frame, unsigned most) {
    if (!frame || !most || data_of(frame)->row != NONE) return;
    add_earlier_calls(recorder, frame->caller, most - 1);
    add_call(recorder, frame, NONE);
    for (unsigned number = 0; number < REGISTERS; number++)
        add_save(recorder, frame, number, recorder->history->window.first);
}

static void note_top_call(recorder_t *recorder, uint64_t cycle) {
    add_earlier_calls(recorder, recorder->stack.top, EARLIER_CALLS);
    add_change(recorder->top_call, cycle, 0, (uint64_t)data_of(recorder->stack.top)->row);
}

static void note_word(recorder_t *recorder, uint64_t addr, uint64_t cycle) {
    uint64_t word;
    addr -= addr % WORD_BYTES;
    uint64_t physical = addr;
    if (!tandem_machine_translate(recorder->replay.machine, &physical)) return;
    const uint8_t *bytes = tandem_machine_memory(recorder->replay.machine, physical, sizeof word);
    if (!bytes) return;
    memcpy(&word, bytes, sizeof word);
    add_change(recorder->stack_words, cycle, (uint32_t)addr, word);
}

void start_recording_calls(recorder_t *recorder) {
    const uint64_t cycle = recorder->history->window.first;
    note_top_call(recorder, cycle);
    for (uint64_t offset = 0; offset < EARLIER_BYTES; offset += WORD_BYTES)
        note_word(recorder, recorder->stack.x[SP] + offset, cycle);
}

// The virtual address: the one in reach of the base that has the same place in its page.
static uint64_t store_address(const recorder_t *recorder, const tandem_retirement_t *retired,
                              const instruction_t *insn) {
    enum { REACH = 2048 };
    const uint64_t lowest = recorder->stack.x[insn->rs1] - REACH;
    return lowest + (retired->mem_addr - lowest) % (REACH + REACH);
}

static void follow_store(recorder_t *recorder, const tandem_retirement_t *retired,
                         const instruction_t *insn) {
    frame_t *frame = recorder->stack.top;
    frame_data_t *data = data_of(frame);
    const uint64_t sp = recorder->stack.x[SP], addr = store_address(recorder, retired, insn);
    if (addr - sp >= STACK_REACH) return;
    if (recorder->is_recording) note_word(recorder, addr, next_cycle(recorder));
    if (retired->mem_size != WORD_SIZE || addr >= frame->sp || !data->untouched) return;

    const unsigned number = tandem_operands(retired->insn).rs2;
    if (!(data->untouched & ONLY(number))) return;
    data->untouched &= ~ONLY(number);
    data->slots[number] = (uint32_t)addr;
    add_save(recorder, frame, number, next_cycle(recorder));
}

void follow_calls(recorder_t *recorder, const tandem_retirement_t *retired) {
    const instruction_t insn = call_stack_classify(&recorder->stack, retired);
    frame_data_t *data = data_of(recorder->stack.top);
    const int64_t row = data->row;
    if (retired->mem_write) follow_store(recorder, retired, &insn);
    data->untouched &= ~ONLY(insn.rd);
    call_stack_follow(&recorder->stack, retired, &insn);
    if (recorder->is_recording && (row == NONE || data_of(recorder->stack.top)->row != row))
        note_top_call(recorder, next_cycle(recorder));
}
