#include "sim/abi/call_tree.h"

#include "sim/abi/arguments.h"
#include "sim/abi/authorship.h"
#include "sim/abi/call_stack.h"
#include "tandem/isa.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

// Deeper lines give their depth as a number, so that the output grows no faster than the run.
enum { MAX_INDENT = 32 };

typedef struct {
    uint64_t entry;
    char *name;
    bool is_library, is_veneer;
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
    argument_printer_t printer; // writes to `line`
    char *line;
    size_t line_size;
    const frame_t *held; // the call whose line waits in case its result comes next
    line_writer_t *write;
    void *context;

    bool shows_library;
    void *functions; // a tsearch tree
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
    program_t *program = tree->stack.program;
    function_t *function = allocated(malloc(sizeof *function));
    *function = (function_t){.entry = entry,
                             .name = allocated(strdup(code_name(program, entry).text)),
                             .is_library = is_library(program, entry)};
    function->is_veneer = is_veneer(program, entry);
    read_prototype(program, entry, &function->prototype);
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
    FILE *out = tree->printer.values.out;
    fwrite("\n", 1, sizeof "\n", out);
    fflush(out);
    tree->write(tree->context, tree->line);
    rewind(out);
    tree->held = NULL;
}

static FILE *begin_line(call_tree_t *tree, unsigned depth) {
    FILE *out = tree->printer.values.out;
    if (tree->held) end_line(tree);
    fprintf(out, "%*s", 2 * (depth < MAX_INDENT ? depth : MAX_INDENT), "");
    if (depth > MAX_INDENT) fprintf(out, "(%u) ", depth);
    return out;
}

static void run_function(call_tree_t *tree, const frame_t *frame) {
    call_t *call = call_of(frame);
    function_t *function = function_at(tree, frame->entry);
    if (function->is_veneer) return;
    bool is_hidden = call->in_library && function->is_library && !tree->shows_library;
    call->in_library = function->is_library;
    if (!is_hidden) {
        fprintf(begin_line(tree, call->depth), "%s%s", call->shown ? "-> " : "", function->name);
        print_arguments(&tree->printer, &function->prototype);
        call->shown = function;
        call->result_addr = tree->stack.x[A0];
        tree->held = frame;
    }
    tree->printer.unread = 0;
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
            code_name(tree->stack.program, frame->site).text);
    end_line(tree);
}

static FILE *continue_line(call_tree_t *tree, const frame_t *frame) {
    const call_t *call = call_of(frame);
    if (tree->held != frame) fputs(call->shown->name, begin_line(tree, call->depth));
    return tree->printer.values.out;
}

static void print_return(call_tree_t *tree, const frame_t *frame) {
    const call_t *call = call_of(frame);
    prototype_t *prototype = &call->shown->prototype;
    if (!prototype->is_known || prototype->result.passing != NOT_PASSED) {
        fputs(" = ", continue_line(tree, frame));
        print_result(&tree->printer, prototype, call->result_addr);
    } else if (tree->held != frame) {
        return;
    }
    end_line(tree);
}

static void print_switch(call_tree_t *tree, const frame_t *frame, const char *how, uint64_t addr) {
    fprintf(begin_line(tree, call_of(frame)->depth), "[switch to %s %s]", how,
            code_name(tree->stack.program, addr).text);
    end_line(tree);
}

static void start_context(call_tree_t *tree, const frame_t *frame) {
    *call_of(frame) = (call_t){.in_library = true};
    if (tandem_machine_instret(tree->stack.machine))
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
        if (has_call_line) print_return(tree, frame);
        tree->printer.unread = 0;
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
    tree->printer.unread = (tree->printer.unread & ~insn.reads) | ONLY(insn.rd);
    call_stack_follow(&tree->stack, retired, &insn);
}

call_tree_t *call_tree_open(program_t *program, tandem_machine_t *machine, bool shows_library,
                            line_writer_t *write, void *context) {
    call_tree_t *tree = allocated(calloc(1, sizeof *tree));
    FILE *out = allocated(open_memstream(&tree->line, &tree->line_size));
    tree->printer = (argument_printer_t){.values = {program, machine, out},
                                         .x = tandem_machine_registers(machine),
                                         .has_hard_float = float_bytes(program)};
    tree->write = write;
    tree->context = context;
    tree->shows_library = shows_library;
    call_stack_open(&tree->stack, program, machine, on_frame, tree, sizeof(call_t));
    return tree;
}

void call_tree_close(call_tree_t *tree) {
    call_stack_close(&tree->stack);
    tdestroy(tree->functions, free_function);
    fclose(tree->printer.values.out);
    free(tree->line);
    free(tree);
}
