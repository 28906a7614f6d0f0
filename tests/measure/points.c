// Functional coverage, from what the RTL's trace port shows in lockstep.
#include "isa/decode.h"
#include "tandem/isa.h"
#include "tests/measure/suite.h"

#include <string.h>

// Of a reader from its writer: in instructions, with no flush between them; and in cycles, which
// says which bypass path the value took. The furthest is the register file.
enum { DISTANCES = 5, CAUSES = 32, INTERRUPT = 16 };

// An instruction with a higher cause has run, and shows any address in mtval.
enum { ILLEGAL_INSTRUCTION = 2 };

static const struct {
    const char *name;
    uint32_t mask, match;
    op_t op;
} shorts[] = {
#define SHORT(name, mask, match, op, ...) {#name, mask, match, OP_##op},
#include "isa/encodings.def"
};

static const struct {
    const char *name;
    uint32_t match;
} longs[OP_COUNT] = {
#define INSN(name, match, ...) [OP_##name] = {#name, match},
#include "isa/encodings.def"
};

static const char *const kind_names[KINDS] = {
    "system", "alu",  "shift", "scaled", "compare", "select", "count",
    "mul",    "mulh", "div",   "branch", "jal",     "jalr",   "load",
    "store",  "lr",   "sc",    "amo",    "csr",     "fence",  "wait"};

static struct {
    bool longs[OP_COUNT], shorts[COUNT(shorts)], interrupted[KINDS];
    bool flush[TANDEM_MAX_CAUSES][TANDEM_MAX_CAUSES], trap[TANDEM_MAX_CAUSES][CAUSES];
    bool dependence[KINDS][KINDS][2][DISTANCES], bypass[KINDS][2][DISTANCES];
} reached;

typedef struct {
    struct {
        kind_t kind;
        uint64_t cycle, number;
    } writers[32];
    uint64_t retired, first_since_flush;
    uint64_t issued[TANDEM_MAX_STAGES]; // a queue of the cycles in which those in flight issued
    unsigned oldest, next;
    unsigned depth; // cycles from issue to retirement, for an instruction that is not held
} history_t;

static void note_operand(const history_t *history, const insn_t *insn, unsigned operand) {
    const unsigned rs = operand ? insn->rs2 : insn->rs1;
    if (!rs || history->writers[rs].number < history->first_since_flush) return;
    const uint64_t instructions = history->retired - history->writers[rs].number;
    const uint64_t issued = history->issued[history->oldest % TANDEM_MAX_STAGES];
    const uint64_t cycles = issued + history->depth - history->writers[rs].cycle;
    if (instructions < DISTANCES)
        reached.dependence[history->writers[rs].kind][insn->kind][operand][instructions] = true;
    if (cycles - 1 < DISTANCES) reached.bypass[insn->kind][operand][cycles - 1] = true;
}

static void note_instruction(history_t *history, const insn_t *insn, uint64_t cycle) {
    size_t row = 0;
    while ((insn->bits & shorts[row].mask) != shorts[row].match)
        row++;
    *(insn->length == 2 ? &reached.shorts[row] : &reached.longs[insn->op]) = true;

    history->retired++;
    note_operand(history, insn, 0);
    note_operand(history, insn, 1);
    history->writers[insn->rd].kind = insn->kind;
    history->writers[insn->rd].cycle = cycle;
    history->writers[insn->rd].number = history->retired;
}

static insn_t insn_at(const session_t *session, uint64_t pc) {
    uint32_t bits = 0;
    const uint8_t *code = tandem_machine_memory(session->machine, pc, sizeof bits);
    if (code) memcpy(&bits, code, sizeof bits);
    return decode_any(bits, &(syntax_t){0});
}

static void note_cycle(history_t *history, const session_t *session, const char *flush) {
    const tandem_cycle_t *seen = &session->lockstep->actual;
    const tandem_retirement_t *retired = &seen->retired;
    const bool is_interrupt = retired->cause >> 63;

    reached.flush[seen->stall][seen->flush] = true;
    if (retired->trap)
        reached.trap[seen->stall][is_interrupt * INTERRUPT + retired->cause % 16] = true;
    if (retired->valid) {
        const insn_t insn = decode_any(retired->insn, &(syntax_t){0});
        if (is_interrupt)
            reached.interrupted[insn_at(session, retired->pc).kind] = true;
        else if (!retired->trap || retired->cause > ILLEGAL_INSTRUCTION)
            note_instruction(history, &insn, session->lockstep->cycle);
    } else if (!strcmp(flush, "atomic")) {
        // An AMO meets the instructions before it in its first step, which does not retire.
        const insn_t amo = insn_at(session, seen->pc[TANDEM_MAX_STAGES - 1]);
        note_instruction(history, &amo, session->lockstep->cycle);
    }
    history->oldest += retired->valid;
    if (!seen->stall)
        history->issued[history->next++ % TANDEM_MAX_STAGES] = session->lockstep->cycle;
    if (seen->flush && strcmp(flush, "predicted_taken") != 0) {
        history->first_since_flush = history->retired + 1;
        history->oldest = history->next;
    }
}

bool run_with_points(const run_options_t *options, program_t *program) {
    const tandem_pipeline_names_t *names = tandem_pipeline_names(&options->machine.config);
    session_t *session = session_open(options, program);
    lockstep_t *lockstep = session->lockstep;
    const tandem_stop_t *stop = tandem_machine_stop(session->machine);
    history_t history = {.first_since_flush = 1,
                         .depth = options->machine.config.pipeline == TANDEM_PIPELINE_FAST ? 4 : 2};
    bool agreed = true;
    while (agreed && !stop->reason && lockstep->cycle < options->max_cycles) {
        agreed = lockstep_run(lockstep, session->timing, session->rtl, lockstep->cycle + 1) ==
                 LOCKSTEP_AGREED;
        if (agreed) note_cycle(&history, session, names->flushes[lockstep->actual.flush]);
    }
    const bool passed = agreed && !stop->status && stop->reason <= TANDEM_STOP_TOHOST;
    session_close(session);
    return passed;
}

// Which kinds the configuration has, and which registers they use.
typedef struct {
    bool exists[KINDS], writes[KINDS], reads[KINDS][2];
} kinds_t;

static kinds_t print_instructions(const tandem_config_t *config) {
    const uint32_t every_register = 1 << 7 | 1 << 15;
    kinds_t kinds = {0};
    for (op_t op = OP_fetch_fault + 1; op < OP_COUNT; op++) {
        if (tandem_missing_extension(config, longs[op].match)) continue;
        printf("%d instruction %s\n", reached.longs[op], longs[op].name);
        const insn_t plain = decode_for(config, longs[op].match);
        const insn_t two = decode_for(config, longs[op].match | every_register);
        const insn_t three = decode_for(config, longs[op].match | every_register | 1 << 20);
        kinds.exists[plain.kind] = true;
        kinds.writes[plain.kind] |= two.rd != 0;
        kinds.reads[plain.kind][0] |= two.rs1 != 0;
        kinds.reads[plain.kind][1] |= three.op == op && three.rs2;
    }
    for (size_t row = 0; row < COUNT(shorts); row++)
        if (shorts[row].op != OP_illegal)
            printf("%d instruction %s\n", reached.shorts[row], shorts[row].name);
    return kinds;
}

static void print_operand(const kinds_t *kinds, kind_t reader, unsigned operand) {
    for (unsigned distance = 0; distance < DISTANCES; distance++) {
        printf("%d bypass rs%u of %s, %u cycles behind\n",
               reached.bypass[reader][operand][distance], operand + 1, kind_names[reader],
               distance + 1);
        for (kind_t writer = 0; writer < KINDS; writer++)
            if (distance && kinds->writes[writer])
                printf("%d dependence %s to rs%u of %s, %u later\n",
                       reached.dependence[writer][reader][operand][distance], kind_names[writer],
                       operand + 1, kind_names[reader], distance);
    }
}

void print_points(const tandem_config_t *config) {
    const tandem_pipeline_names_t *names = tandem_pipeline_names(config);
    const kinds_t kinds = print_instructions(config);
    for (kind_t kind = 0; kind < KINDS; kind++) {
        if (kinds.exists[kind])
            printf("%d interrupt on %s\n", reached.interrupted[kind], kind_names[kind]);
        for (unsigned operand = 0; operand < 2; operand++)
            if (kinds.reads[kind][operand]) print_operand(&kinds, kind, operand);
    }
    for (unsigned stall = 0; names->stalls[stall]; stall++) {
        for (unsigned flush = 0; names->flushes[flush]; flush++)
            printf("%d stall-flush %s with %s\n", reached.flush[stall][flush], names->stalls[stall],
                   names->flushes[flush]);
        for (unsigned cause = 0; cause < CAUSES; cause++) {
            const char *name = tandem_cause_name((uint64_t)(cause / INTERRUPT) << 63 | cause % 16);
            if (strcmp(name, "unknown cause") != 0)
                printf("%d stall-trap %s with %s\n", reached.trap[stall][cause],
                       names->stalls[stall], name);
        }
    }
}
