// Indirect jumps and calls: a bytecode interpreter's switch, and operators behind pointers.
#include "bench.h"

enum { STARTS = 27 };

enum opcode { PUSH, LOAD, STORE, APPLY, JUMP, JUMP_IF_ZERO, RETURN };
enum operator_index { ADD, MULTIPLY, AND, SHIFT_RIGHT, SUBTRACT };
enum variable { NUMBER, STEPS, VARIABLES };

struct instruction {
    uint8_t opcode, operand;
};

static uint64_t add(uint64_t a, uint64_t b) {
    return a + b;
}
static uint64_t multiply(uint64_t a, uint64_t b) {
    return a * b;
}
static uint64_t and_bits(uint64_t a, uint64_t b) {
    return a & b;
}
static uint64_t shift_right(uint64_t a, uint64_t b) {
    return a >> (b & 63);
}
static uint64_t subtract(uint64_t a, uint64_t b) {
    return a - b;
}

static uint64_t (*const operators[])(uint64_t, uint64_t) = {add, multiply, and_bits, shift_right,
                                                            subtract};

// Counts the steps that Collatz's rule takes to reach 1.
// clang-format off
static const struct instruction collatz[] = {
    /*  0 */ {LOAD, NUMBER}, {PUSH, 1}, {APPLY, SUBTRACT}, {JUMP_IF_ZERO, 23},
    /*  4 */ {LOAD, STEPS}, {PUSH, 1}, {APPLY, ADD}, {STORE, STEPS},
    /*  8 */ {LOAD, NUMBER}, {LOAD, NUMBER}, {PUSH, 1}, {APPLY, AND}, {JUMP_IF_ZERO, 19},
    /* 13 */ {PUSH, 3}, {APPLY, MULTIPLY}, {PUSH, 1}, {APPLY, ADD}, {STORE, NUMBER}, {JUMP, 0},
    /* 19 */ {PUSH, 1}, {APPLY, SHIFT_RIGHT}, {STORE, NUMBER}, {JUMP, 0},
    /* 23 */ {RETURN, STEPS},
};
// clang-format on

static uint64_t interpret(const struct instruction *program, uint64_t number) {
    uint64_t variables[VARIABLES] = {[NUMBER] = number}, stack[4] = {0}, *top = stack;
    for (const struct instruction *next = program;;) {
        struct instruction now = *next++;
        switch (now.opcode) {
        case PUSH: *++top = now.operand; break;
        case LOAD: *++top = variables[now.operand]; break;
        case STORE: variables[now.operand] = *top--; break;
        case APPLY:
            top--;
            *top = operators[now.operand](top[0], top[1]);
            break;
        case JUMP: next = program + now.operand; break;
        case JUMP_IF_ZERO:
            if (!*top--) next = program + now.operand;
            break;
        default: return variables[now.operand];
        }
    }
}

int main(void) {
    uint64_t checksum = 0;
    for (int i = 0; i < STARTS; i++)
        checksum = mix(checksum, interpret(collatz, 1 + next_random() % 10000));
    return report("dispatch", checksum, 0x962758e1166a3befU);
}
