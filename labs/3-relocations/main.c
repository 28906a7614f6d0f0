// Compares one of your functions with the assembler, or loads hello.s with them.
#include "relocate.h"

#include <stdio.h>
#include <string.h>

struct row {
    int32_t value;
    uint32_t instruction;
};
extern const struct row hi20_cases[], lo12_s_cases[], branch_cases[], jal_cases[];

static int compare(const char *name, uint32_t (*fill)(uint32_t, int32_t), const struct row *rows) {
    for (const struct row *row = rows + 1; row->value; row++) {
        uint32_t filled = fill(rows->instruction, row->value);
        if (filled == row->instruction) continue;
        printf("value %#x should turn %08x into %08x, not %08x\n", (unsigned)row->value,
               (unsigned)rows->instruction, (unsigned)row->instruction, (unsigned)filled);
        return 1;
    }
    printf("%s is right\n", name);
    return 0;
}

// What a loader does: copy, relocate, and jump.
static int load_hello(void) {
    enum { MESSAGE = 0x1810, SHOW = 0x1a2c };
    static const uint32_t show[] = {0x00400893, 0x00000073, 0x00a00893, 0x00000073};
    static uint32_t text[0x800];
    memcpy(&text[MESSAGE / 4], "Hello\n", sizeof "Hello\n");
    memcpy(&text[SHOW / 4], show, sizeof show);
    text[0] = fill_hi20(0x00000517, MESSAGE);
    text[1] = fill_lo12_i(0x00050513, MESSAGE);
    text[2] = fill_jal(0x0000006f, SHOW - 8);
    __asm__ volatile("fence.i" : : : "memory"); // so that fetch sees those stores
    return ((int (*)(void))text)();
}

int main(int argc, char **argv) {
    const char *name = argc > 1 ? argv[1] : "hello";
    if (!strcmp(name, "hi20")) return compare(name, fill_hi20, hi20_cases);
    if (!strcmp(name, "lo12_s")) return compare(name, fill_lo12_s, lo12_s_cases);
    if (!strcmp(name, "branch")) return compare(name, fill_branch, branch_cases);
    if (!strcmp(name, "jal")) return compare(name, fill_jal, jal_cases);
    return load_hello();
}
