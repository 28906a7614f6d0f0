#include "sim/abi/stack_bounds.h"

stack_bounds_t main_stack_bounds(const program_t *program) {
    // Link scripts disagree on which end is the start or the bottom.
    static const char *const ends[][2] = {
        {"__stack_limit", "__stack"},
        {"__StackLimit", "__StackTop"},
        {"__stack_bottom", "__stack_top"},
        {"_stack_bottom", "_stack_top"},
        {"stack_bottom", "stack_top"},
        {"__stack_start", "__stack_end"},
        {"_stack_start", "_stack_end"},
        {"stack_start", "stack_end"},
        {"_sstack", "_estack"},
    };
    for (size_t i = 0; i < COUNT(ends); i++) {
        symbol_t a = program_symbol(program, ends[i][0]), b = program_symbol(program, ends[i][1]);
        if (!a.found || !b.found || a.addr == b.addr) continue;
        return a.addr < b.addr ? (stack_bounds_t){a.addr, b.addr, ends[i][0]}
                               : (stack_bounds_t){b.addr, a.addr, ends[i][1]};
    }
    return (stack_bounds_t){0};
}

// sp is just above the first byte that a push would write.
stack_bounds_t stack_bounds_at(program_t *program, const stack_bounds_t *main_stack, uint64_t sp) {
    if (main_stack->limit < sp && sp <= main_stack->top) return *main_stack;
    const span_t *array = program_span(program, SPAN_VARIABLE, sp - 1);
    return array ? (stack_bounds_t){array->addr, array->addr + array->size, array->name}
                 : (stack_bounds_t){0};
}
