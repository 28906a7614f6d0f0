#include "sim/abi/call_tree.h"

#include "sim/abi/authorship.h"
#include "sim/abi/call_stack.h"
#include "sim/abi/prototype.h"
#include "sim/abi/value.h"
#include "tandem/isa.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

// Deeper lines give their depth as a number, so that the output grows no faster than the run.
enum { MAX_INDENT = 32 };

// Only alignment makes a struct of two numbers larger than 16 bytes.
enum { MAX_FLAT_BYTES = 256 };

typedef struct {
    uint64_t entry;
    char *name;
    bool is_library, is_veneer, is_typed;
    prototype_t prototype;
} function_t;

// The tree's part of a frame.
typedef struct {
    function_t *shown; // whose line it has; null if none
    bool in_library;
    unsigned depth;
    uint64_t result_addr;
} call_t;

struct call_tree {
    value_printer_t printer; // writes to `line`
    char *line;
    size_t line_size;
    const frame_t *held; // the call whose line waits in case its result comes next
    line_writer_t *write;
    void *context;

    bool shows_library, has_hard_float;
    void *functions;       // a tsearch tree
    register_set_t unread; // written since the last call or return, and not read since
    call_stack_t stack;
};

static call_t *call_of(const frame_t *frame) {
    return (call_t *)frame->data;
}

static int compare_functions(const void *a, const void *b) {
    uint64_t first = ((const function_t *)a)->entry, second = ((const function_t *)b)->entry;
    return (first > second) - (first < second);
}

static function_t *function_at(call_tree_t *tree, uint64_t entry) {
    function_t **known = tfind(&(function_t){.entry = entry}, &tree->functions, compare_functions);
    if (known) return *known;
    program_t *program = tree->printer.program;
    function_t *function = allocated(malloc(sizeof *function));
    *function = (function_t){.entry = entry,
                             .name = allocated(strdup(code_name(program, entry).text)),
                             .is_library = is_library(program, entry)};
    function->is_veneer = is_veneer(program, entry);
    function->is_typed = read_prototype(program, entry, &function->prototype);
    allocated(tsearch(function, &tree->functions, compare_functions));
    return function;
}

static void free_function(void *item) {
    function_t *function = item;
    free(function->prototype.parameters);
    free(function->name);
    free(function);
}

static void end_line(call_tree_t *tree) {
    FILE *out = tree->printer.out;
    fwrite("\n", 1, sizeof "\n", out);
    fflush(out);
    tree->write(tree->context, tree->line);
    rewind(out);
    tree->held = NULL;
}

static FILE *begin_line(call_tree_t *tree, unsigned depth) {
    FILE *out = tree->printer.out;
    if (tree->held) end_line(tree);
    fprintf(out, "%*s", 2 * (depth < MAX_INDENT ? depth : MAX_INDENT), "");
    if (depth > MAX_INDENT) fprintf(out, "(%u) ", depth);
    return out;
}

static uint64_t argument_word(const call_tree_t *tree, unsigned number) {
    const uint64_t *x = tree->stack.x;
    if (number < REGISTER_WORDS) return x[A0 + number];
    uint64_t word = 0, addr = x[SP] + WORD_BYTES * (number - REGISTER_WORDS);
    const uint8_t *bytes = tandem_machine_memory(tree->printer.machine, addr, sizeof word);
    if (bytes) memcpy(&word, bytes, sizeof word);
    return word;
}

// Puts the value together as it would lie in memory.
static void print_fields(const call_tree_t *tree, parameter_t *parameter) {
    uint8_t bytes[MAX_FLAT_BYTES] = {0};
    const flat_t *flat = &parameter->flat;
    for (const field_t *field = flat->fields; field < flat->fields + flat->count; field++)
        for (uint64_t i = 0, at = field->place.first;
             i < field->place.count && at / 8 < sizeof bytes; i++, at++)
            bytes[at / 8] |= (tree->stack.x[field->number] >> i & 1) << at % 8;
    print_value(&tree->printer, &parameter->type, bytes, parameter->size);
}

// `addr` is where it is if it is passed by reference.
static void print_passed(const call_tree_t *tree, parameter_t *parameter, uint64_t addr) {
    if (parameter->passing == PASSED_IN_FIELDS && parameter->size <= MAX_FLAT_BYTES) {
        print_fields(tree, parameter);
        return;
    }
    uint64_t words[] = {argument_word(tree, parameter->word),
                        argument_word(tree, parameter->word + 1)};
    if (parameter->passing == PASSED_AS_CONSTANT) words[0] = parameter->constant;
    const uint8_t *bytes = parameter->passing == PASSED_BY_REFERENCE
                               ? tandem_machine_memory(tree->printer.machine, addr, parameter->size)
                               : (const uint8_t *)words;
    if (bytes && parameter->passing != NOT_PASSED && parameter->passing != PASSED_IN_FIELDS)
        print_value(&tree->printer, &parameter->type, bytes, parameter->size);
    else
        fputc('?', tree->printer.out);
}

// Nothing says how many untyped arguments there are: it takes the last register that the caller set
// and did not use itself.
static register_set_t prepared(const call_tree_t *tree, unsigned first, unsigned last) {
    while (last >= first && !(tree->unread & ONLY(last)))
        last--;
    return register_run(first, last + 1 - first);
}

static void print_register(const call_tree_t *tree, unsigned number) {
    (number < X_REGISTERS ? print_word : print_float_word)(tree->stack.x[number],
                                                           tree->printer.out);
}

static void print_registers(const call_tree_t *tree, register_set_t set, const char *separator) {
    for (; set; set &= set - 1, separator = ", ") {
        fprintf(tree->printer.out, "%s%s=", separator, tandem_register_name(lowest_register(set)));
        print_register(tree, lowest_register(set));
    }
}

static void print_arguments(const call_tree_t *tree, const function_t *function) {
    const prototype_t *prototype = &function->prototype;
    FILE *out = tree->printer.out;
    fputc('(', out);
    for (size_t i = 0; i < prototype->count; i++) {
        parameter_t *parameter = &prototype->parameters[i];
        if (i) fputs(", ", out);
        if (parameter->name) fprintf(out, "%s=", parameter->name);
        print_passed(tree, parameter, argument_word(tree, parameter->word));
    }
    if (prototype->is_variadic) {
        fputs(prototype->count ? ", ..." : "...", out);
        print_registers(tree, prepared(tree, A0 + prototype->named_words, A7), ", ");
    } else if (!function->is_typed) {
        const register_set_t set =
            prepared(tree, A0, A7) | (tree->has_hard_float ? prepared(tree, FA0, FA7) : 0);
        print_registers(tree, set ? set : ONLY(A0), "");
    }
    fputc(')', out);
}

static void run_function(call_tree_t *tree, const frame_t *frame) {
    call_t *call = call_of(frame);
    function_t *function = function_at(tree, frame->entry);
    if (function->is_veneer) return;
    bool is_hidden = call->in_library && function->is_library && !tree->shows_library;
    call->in_library = function->is_library;
    if (!is_hidden) {
        fprintf(begin_line(tree, call->depth), "%s%s", call->shown ? "-> " : "", function->name);
        print_arguments(tree, function);
        call->shown = function;
        call->result_addr = tree->stack.x[A0];
        tree->held = frame;
    }
    tree->unread = 0;
}

static void enter(call_tree_t *tree, const frame_t *frame) {
    const call_t *caller = call_of(frame->caller);
    call_t *call = call_of(frame);
    *call = (call_t){.in_library = caller->in_library, .depth = caller->depth + !!caller->shown};
    if (!frame->is_trap) {
        run_function(tree, frame);
        return;
    }
    call->shown = function_at(tree, frame->entry);
    call->in_library = call->shown->is_library;
    fprintf(begin_line(tree, call->depth), "[%s at %s]", tandem_cause_name(frame->cause),
            code_name(tree->printer.program, frame->site).text);
    end_line(tree);
}

static FILE *continue_line(call_tree_t *tree, const frame_t *frame) {
    const call_t *call = call_of(frame);
    if (tree->held != frame) fputs(call->shown->name, begin_line(tree, call->depth));
    return tree->printer.out;
}

static void print_result(call_tree_t *tree, const frame_t *frame) {
    const call_t *call = call_of(frame);
    parameter_t *result = &call->shown->prototype.result;
    if (!call->shown->is_typed) {
        fputs(" = ", continue_line(tree, frame));
        const bool is_real =
            tree->has_hard_float && (tree->unread & (ONLY(A0) | ONLY(FA0))) == ONLY(FA0);
        print_register(tree, is_real ? FA0 : A0);
    } else if (result->passing != NOT_PASSED) {
        fputs(" = ", continue_line(tree, frame));
        print_passed(tree, result, call->result_addr);
    } else if (tree->held != frame) {
        return;
    }
    end_line(tree);
}

static void print_switch(call_tree_t *tree, const frame_t *frame, const char *how, uint64_t addr) {
    fprintf(begin_line(tree, call_of(frame)->depth), "[switch to %s %s]", how,
            code_name(tree->printer.program, addr).text);
    end_line(tree);
}

static void start_context(call_tree_t *tree, const frame_t *frame) {
    *call_of(frame) = (call_t){.in_library = true};
    if (tandem_machine_instret(tree->printer.machine))
        print_switch(tree, frame, "a new stack at", frame->entry);
    run_function(tree, frame);
}

static void on_frame(void *context, frame_event_t event, frame_t *frame) {
    call_tree_t *tree = context;
    const bool has_call_line = event > FRAME_ENTERED && call_of(frame)->shown && !frame->is_trap;
    switch (event) {
    case FRAME_STARTED: start_context(tree, frame); break;
    case FRAME_ENTERED: enter(tree, frame); break;
    case FRAME_TAIL_CALLED: run_function(tree, frame); break;
    case FRAME_RESUMED: print_switch(tree, frame, "the stack that stopped at", frame->site); break;
    case FRAME_RETURNED:
        if (has_call_line) print_result(tree, frame);
        tree->unread = 0;
        break;
    case FRAME_STRAYED:
    case FRAME_ABANDONED:
        if (!has_call_line) break;
        fputs(event == FRAME_STRAYED ? " returns to the wrong address" : " is left by a jump",
              continue_line(tree, frame));
        end_line(tree);
        break;
    case FRAME_FORGOTTEN:
        if (tree->held == frame) end_line(tree);
        break;
    }
}

void call_tree_follow(call_tree_t *tree, const tandem_retirement_t *retired) {
    const instruction_t insn = call_stack_classify(&tree->stack, retired);
    tree->unread = (tree->unread & ~insn.reads) | ONLY(insn.rd);
    call_stack_follow(&tree->stack, retired, &insn);
}

call_tree_t *call_tree_open(program_t *program, tandem_machine_t *machine, bool shows_library,
                            line_writer_t *write, void *context) {
    call_tree_t *tree = allocated(calloc(1, sizeof *tree));
    FILE *out = allocated(open_memstream(&tree->line, &tree->line_size));
    tree->printer = (value_printer_t){program, machine, out};
    tree->write = write;
    tree->context = context;
    tree->shows_library = shows_library;
    tree->has_hard_float = float_bytes(program);
    call_stack_open(&tree->stack, program, machine, on_frame, tree, sizeof(call_t));
    return tree;
}

void call_tree_close(call_tree_t *tree) {
    call_stack_close(&tree->stack);
    tdestroy(tree->functions, free_function);
    fclose(tree->printer.out);
    free(tree->line);
    free(tree);
}
