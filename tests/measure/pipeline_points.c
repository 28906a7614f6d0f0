#include "tandem/isa.h"
#include "tests/measure/points.h"

#include <string.h>

// Of a reader from its writer: in instructions, with no flush between them; and in cycles, which
// says which bypass path an x register's value took. The furthest is the register file.
enum { DISTANCES = 5 };

enum { X_OPERANDS = 2, OPERANDS = 5 };
static const char *const operand_names[OPERANDS] = {"rs1", "rs2", "fs1", "fs2", "fs3"};

static const struct {
    const char *name;
    uint32_t mask, match;
    op_t op;
} shorts[] = {
#define SHORT(name, mask, match, op, ...) {#name, mask, match, OP_##op},
#include "isa/encodings.def"
};

static const char *const kind_names[KINDS] = {
    "system", "alu",    "shift",  "scaled",      "compare", "select",    "count",
    "mul",    "mulh",   "div",    "branch",      "jal",     "jalr",      "load",
    "store",  "lr",     "sc",     "amo",         "csr",     "fence",     "wait",
    "fload",  "fstore", "fquick", "fquick-to-x", "flong",   "fcvt-to-x", "fdiv"};

static struct {
    point_t longs[OP_COUNT], shorts[COUNT(shorts)], interrupted[KINDS];
    point_t flush[TANDEM_MAX_CAUSES][TANDEM_MAX_CAUSES], trap[TANDEM_MAX_CAUSES][CAUSES];
    point_t dependence[KINDS][KINDS][OPERANDS][DISTANCES], bypass[KINDS][X_OPERANDS][DISTANCES];
} reached;

typedef struct {
    struct {
        kind_t kind;
        uint64_t cycle, number;
    } writers[2 * TANDEM_FIRST_F];
    uint64_t retired, last_before_flush;
    uint64_t issued[TANDEM_MAX_STAGES]; // a queue of the cycles in which those in flight issued
    unsigned oldest, next;
} history_t;

// An AMO meets the instructions before it in its first step, which does not retire. An interrupt
// does not show the instruction that it displaced, until that runs.
typedef struct {
    history_t history, before_amo;
    bool in_amo;
    uint64_t interrupted_pc;
} run_t;

static unsigned register_of(const insn_t *insn, unsigned operand) {
    const unsigned sources[OPERANDS] = {insn->rs1, insn->rs2, insn->rs1, insn->rs2, insn->rs3};
    return (sources[operand] < TANDEM_FIRST_F) == (operand < X_OPERANDS) ? sources[operand] : 0;
}

// `depth` is the cycles from issue to retirement, for an instruction that is not held.
static void note_operands(const history_t *history, const insn_t *insn, unsigned depth) {
    const uint64_t issued = history->issued[history->oldest % TANDEM_MAX_STAGES];
    for (unsigned operand = 0; operand < OPERANDS; operand++) {
        const unsigned rs = register_of(insn, operand);
        if (!rs || history->writers[rs].number <= history->last_before_flush) continue;
        const uint64_t instructions = history->retired + 1 - history->writers[rs].number;
        const uint64_t cycles = issued + depth - history->writers[rs].cycle;
        const kind_t writer = history->writers[rs].kind;
        if (instructions < DISTANCES)
            reach(&reached.dependence[writer][insn->kind][operand][instructions]);
        if (operand < X_OPERANDS && cycles - 1 < DISTANCES)
            reach(&reached.bypass[insn->kind][operand][cycles - 1]);
    }
}

static void note_instruction(run_t *run, const moment_t *now) {
    const insn_t *insn = &now->retired;
    size_t row = 0;
    while (insn->length == 2 && (insn->bits & shorts[row].mask) != shorts[row].match)
        row++;
    reach(insn->length == 2 ? &reached.shorts[row] : &reached.longs[insn->op]);
    if (now->seen->retired.pc == run->interrupted_pc) reach(&reached.interrupted[insn->kind]);

    history_t *history = &run->history;
    const bool is_fast = now->session->options->machine.config.pipeline == TANDEM_PIPELINE_FAST;
    note_operands(run->in_amo ? &run->before_amo : history, insn, is_fast ? 4 : 2);
    history->writers[insn->rd].kind = insn->kind;
    history->writers[insn->rd].cycle = now->cycle;
    history->writers[insn->rd].number = ++history->retired;
}

void note_pipeline(const moment_t *now) {
    static run_t run;
    if (!now->cycle) run = (run_t){0};
    history_t *history = &run.history;
    const tandem_cycle_t *seen = now->seen;
    const tandem_retirement_t *retired = &seen->retired;

    reach(&reached.flush[seen->stall][seen->flush]);
    if (retired->trap) reach(&reached.trap[seen->stall][cause_index(retired->cause)]);
    if (cause_index(retired->cause) >= INTERRUPT) run.interrupted_pc = retired->pc;
    if (now->retired.op != OP_illegal) note_instruction(&run, now);
    if (retired->valid) {
        run.in_amo = false;
        history->oldest++;
    } else if (seen->flush && !run.in_amo && !strcmp(now->flush, "atomic")) {
        run.in_amo = true;
        run.before_amo = *history;
    }

    if (!seen->stall) history->issued[history->next++ % TANDEM_MAX_STAGES] = now->cycle;
    if (seen->flush && strcmp(now->flush, "predicted_taken") != 0) {
        history->last_before_flush = history->retired;
        history->oldest = history->next;
    }
}

// Which kinds the configuration has, and which registers they use.
typedef struct {
    bool exists[KINDS], writes_x[KINDS], writes_f[KINDS], reads[KINDS][OPERANDS];
} kinds_t;

static kinds_t print_instructions(const tandem_config_t *config) {
    const uint32_t every_register = 1 << 7 | 1 << 15;
    kinds_t kinds = {0};
    for (op_t op = OP_fetch_fault + 1; op < OP_COUNT; op++) {
        if (tandem_missing_extension(config, opcodes[op].match)) continue;
        print_point(reached.longs[op], phrase("instruction %s", opcodes[op].name));
        const kind_t kind = decode_for(config, opcodes[op].match).kind;
        insn_t insn = decode_for(config, opcodes[op].match | every_register | 1 << 20);
        if (insn.op != op) insn = decode_for(config, opcodes[op].match | every_register);
        kinds.exists[kind] = true;
        if (insn.rd)
            *(insn.rd < TANDEM_FIRST_F ? &kinds.writes_x[kind] : &kinds.writes_f[kind]) = true;
        for (unsigned operand = 0; operand < OPERANDS; operand++)
            kinds.reads[kind][operand] |= register_of(&insn, operand) != 0;
    }
    for (size_t row = 0; row < COUNT(shorts); row++)
        if (shorts[row].op != OP_illegal &&
            !tandem_missing_extension(config, opcodes[shorts[row].op].match))
            print_point(reached.shorts[row], phrase("instruction %s", shorts[row].name));
    return kinds;
}

static void print_operand(const kinds_t *kinds, kind_t reader, unsigned operand) {
    const phrase_t name = phrase("%s of %s", operand_names[operand], kind_names[reader]);
    const bool *writes = operand < X_OPERANDS ? kinds->writes_x : kinds->writes_f;
    for (unsigned distance = 0; distance < DISTANCES; distance++) {
        if (operand < X_OPERANDS)
            print_point(reached.bypass[reader][operand][distance],
                        phrase("bypass %s, %u cycles behind", name.text, distance + 1));
        for (kind_t writer = 0; writer < KINDS; writer++)
            if (distance && writes[writer])
                print_point(reached.dependence[writer][reader][operand][distance],
                            phrase("dependence %s to %s, %u later", kind_names[writer], name.text,
                                   distance));
    }
}

void print_pipeline_points(const tandem_config_t *config) {
    const tandem_pipeline_names_t *names = tandem_pipeline_names(config);
    const kinds_t kinds = print_instructions(config);
    for (kind_t kind = 0; kind < KINDS; kind++) {
        if (kinds.exists[kind])
            print_point(reached.interrupted[kind], phrase("interrupt on %s", kind_names[kind]));
        for (unsigned operand = 0; operand < OPERANDS; operand++)
            if (kinds.reads[kind][operand]) print_operand(&kinds, kind, operand);
    }
    for (unsigned stall = 0; names->stalls[stall]; stall++) {
        const char *name = names->stalls[stall];
        for (unsigned flush = 0; names->flushes[flush]; flush++)
            print_point(reached.flush[stall][flush],
                        phrase("stall-flush %s with %s", name, names->flushes[flush]));
        for (unsigned cause = 0; cause < CAUSES; cause++)
            if (cause_name(config, cause))
                print_point(reached.trap[stall][cause],
                            phrase("stall-trap %s with %s", name, cause_name(config, cause)));
    }
}
