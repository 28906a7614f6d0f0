#include "tests/measure/points.h"

enum { FLAGS = 5, ROUNDINGS = 8 };
static const char *const flag_names[FLAGS] = {"inexact", "underflow", "overflow", "by zero",
                                              "invalid"};
static const char *const rounding_names[ROUNDINGS] = {"rne", "rtz", "rdn",
                                                      "rup", "rmm", [7] = "dyn"};

static struct {
    point_t flag[OP_COUNT][FLAGS];
    point_t rounding[OP_COUNT][ROUNDINGS];
} reached;

static void note_flags(op_t op, unsigned flags) {
    for (unsigned flag = 0; flags >> flag; flag++)
        if (flags >> flag & 1) reach(&reached.flag[op][flag]);
}

void note_float(const moment_t *now) {
    static op_t writers[2 * TANDEM_FIRST_F];
    const insn_t *insn = &now->retired;
    note_flags(writers[now->seen->float_result.rd], now->seen->float_result.fflags);
    note_flags(insn->op, now->seen->retired.fflags);
    if (kind_rounds(insn->kind)) reach(&reached.rounding[insn->op][insn->imm]);
    writers[insn->rd] = insn->op;
}

void print_float_points(const tandem_config_t *config) {
    for (op_t op = OP_fetch_fault + 1; op < OP_COUNT; op++) {
        const kind_t kind = decode_for(config, opcodes[op].match).kind;
        for (unsigned flag = 0; kind_computes_float(kind) && flag < FLAGS; flag++)
            print_point(reached.flag[op][flag],
                        phrase("flag %s from %s", flag_names[flag], opcodes[op].name));
        for (unsigned mode = 0; kind_rounds(kind) && mode < ROUNDINGS; mode++)
            if (rounding_names[mode])
                print_point(reached.rounding[op][mode],
                            phrase("rounding %s in %s", rounding_names[mode], opcodes[op].name));
    }
}
