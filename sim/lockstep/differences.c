#include "sim/lockstep/differences.h"

#include "tandem/debug.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void compare(differences_t *differences, const char *what, phrase_t expected,
                    phrase_t actual) {
    if (!strcmp(expected.text, actual.text) || differences->count == MOST_DIFFERENCES) return;
    differences->rows[differences->count++] = (difference_t){phrase("%s", what), expected, actual};
}

static void compare_numbers(differences_t *differences, const char *what, int digits,
                            uint64_t expected, uint64_t actual) {
    compare(differences, what, phrase("0x%0*" PRIx64, digits, expected),
            phrase("0x%0*" PRIx64, digits, actual));
}

phrase_t cause_text(const char *const *names, unsigned code) {
    for (unsigned i = 0; names[i]; i++)
        if (i == code) return phrase("%s", names[i]);
    return phrase("code %u", code);
}

static phrase_t outcome_text(const tandem_retirement_t *retirement) {
    if (!retirement->valid) return phrase("nothing");
    if (retirement->trap) return phrase("trap: %s", tandem_cause_name(retirement->cause));
    return phrase("the instruction");
}

const char *mode_name(unsigned mode) {
    static const char *const names[] = {"U", "S", "reserved", "M"};
    return names[mode % COUNT(names)];
}

phrase_t value_text(unsigned number, uint64_t value) {
    enum { DOUBLE_DIGITS = 17, PLAIN_DIGITS = 6 };
    if (number < TANDEM_FIRST_F) return phrase("0x%" PRIx64, value);
    const union {
        uint64_t bits;
        double as_double;
        float as_single;
    } held = {value};
    const bool is_single = value >> 32 == UINT32_MAX;
    const double real = is_single ? held.as_single : held.as_double;
    // The fewest digits that tell it from its neighbours.
    for (int digits = PLAIN_DIGITS;; digits++) {
        const phrase_t text = phrase("%.*g", digits, real);
        const double read = is_single ? strtof(text.text, NULL) : strtod(text.text, NULL);
        if (read == real || digits == DOUBLE_DIGITS)
            return phrase("%s%s", text.text, is_single && isfinite(real) ? "f" : "");
    }
}

static phrase_t destination_text(unsigned number) {
    return phrase("%s", number ? tandem_register_name(number) : "none");
}

static phrase_t flags_text(unsigned flags) {
    static const char *const names[] = {"NX", "UF", "OF", "DZ", "NV"};
    phrase_t text = {""};
    for (unsigned bit = COUNT(names); bit-- > 0;)
        if (flags >> bit & 1) text = phrase("%s %s", text.text, names[bit]);
    return phrase("%s", *text.text ? text.text + strlen(" ") : "none");
}

static void compare_values(differences_t *differences, unsigned number, uint64_t expected,
                           uint64_t actual) {
    compare_numbers(differences,
                    phrase("value of %s", number ? tandem_register_name(number) : "rd").text, 16,
                    expected, actual);
    if (number >= TANDEM_FIRST_F)
        compare(differences, "as a number", value_text(number, expected),
                value_text(number, actual));
}

static phrase_t access_text(const tandem_retirement_t *retirement) {
    static const char *const kinds[] = {"none", "read", "write", "read and write"};
    unsigned kind = retirement->mem_read + 2U * retirement->mem_write;
    if (!kind && !retirement->mem_size) return phrase("none");
    return phrase("%u-byte %s", 1U << retirement->mem_size, kinds[kind]);
}

static phrase_t csr_text(const tandem_retirement_t *retirement) {
    if (!retirement->csr_write && !retirement->csr) return phrase("none");
    return phrase("%s%s", retirement->csr_write ? "" : "none, but names ",
                  tandem_csr_name(retirement->csr).text);
}

static void compare_retirements(differences_t *differences, const tandem_retirement_t *expected,
                                const tandem_retirement_t *actual) {
    compare(differences, "retires", outcome_text(expected), outcome_text(actual));
    if (!expected->valid || !actual->valid) return;
    compare_numbers(differences, "pc", 16, expected->pc, actual->pc);
    compare_numbers(differences, "encoding", 8, expected->insn, actual->insn);
    compare_numbers(differences, "trap cause", 16, expected->cause, actual->cause);
    compare_numbers(differences, "trap value", 16, expected->tval, actual->tval);
    compare(differences, "register written", destination_text(expected->rd),
            destination_text(actual->rd));
    compare_values(differences, expected->rd, expected->rd_value, actual->rd_value);
    compare(differences, "flags raised", flags_text(expected->fflags), flags_text(actual->fflags));
    compare(differences, "memory access", access_text(expected), access_text(actual));
    compare_numbers(differences, "physical address", 16, expected->mem_addr, actual->mem_addr);
    compare_numbers(differences, "value stored", 16, expected->mem_wdata, actual->mem_wdata);
    compare(differences, "CSR written", csr_text(expected), csr_text(actual));
    compare_numbers(differences, "value of the CSR", 16, expected->csr_value, actual->csr_value);
    compare(differences, "privilege mode", phrase("%s", mode_name(expected->mode)),
            phrase("%s", mode_name(actual->mode)));
}

static void compare_float_results(differences_t *differences, const tandem_float_result_t *expected,
                                  const tandem_float_result_t *actual) {
    compare(differences, "FPU's result for", destination_text(expected->rd),
            destination_text(actual->rd));
    if (!expected->rd || !actual->rd) return;
    compare_values(differences, expected->rd, expected->value, actual->value);
    compare(differences, "flags raised", flags_text(expected->fflags), flags_text(actual->fflags));
}

static phrase_t request_text(const tandem_bus_request_t *request) {
    if (!request->valid) return phrase("none");
    return phrase("%s %ux%u at 0x%08" PRIx32, request->write ? "write" : "read",
                  request->beats + 1U, 1U << request->size, request->addr);
}

static void compare_requests(differences_t *differences, const tandem_bus_request_t *expected,
                             const tandem_bus_request_t *actual) {
    compare(differences, "bus request", request_text(expected), request_text(actual));
    if (expected->write && actual->write)
        compare_numbers(differences, "bus data", 16, expected->wdata, actual->wdata);
}

static phrase_t output_text(const console_use_t *use) {
    if (!use->writes) return phrase("none");
    return phrase("0x%02x '%c'", use->byte, isprint(use->byte) ? use->byte : '?');
}

static phrase_t input_text(const console_use_t *use) {
    return phrase("%s", use->reads ? "asked for" : "not asked for");
}

static phrase_t stage_text(const tandem_cycle_t *cycle, unsigned stage) {
    return cycle->occupied >> stage & 1 ? phrase("0x%08" PRIx32, cycle->pc[stage])
                                        : phrase("empty");
}

static void compare_pipelines(differences_t *differences, const tandem_pipeline_names_t *names,
                              const tandem_cycle_t *expected, const tandem_cycle_t *actual) {
    compare(differences, "flush", cause_text(names->flushes, expected->flush),
            cause_text(names->flushes, actual->flush));
    compare(differences, "stall", cause_text(names->stalls, expected->stall),
            cause_text(names->stalls, actual->stall));
    for (unsigned stage = TANDEM_MAX_STAGES; stage-- > 0;)
        compare(differences, phrase("in %s", cause_text(names->stages, stage).text).text,
                stage_text(expected, stage), stage_text(actual, stage));
}

void find_differences(const lockstep_t *lockstep, const tandem_pipeline_names_t *names,
                      differences_t *differences) {
    const tandem_cycle_t *expected = &lockstep->expected[lockstep->cycle % LOCKSTEP_HISTORY];
    const tandem_cycle_t *actual = &lockstep->actual;
    const console_use_t *expected_use = &lockstep->expected_console;
    const console_use_t *actual_use = &lockstep->actual_console;

    differences->count = 0;
    compare_float_results(differences, &expected->float_result, &actual->float_result);
    differences->in_value =
        differences->count && expected->float_result.rd && actual->float_result.rd;

    size_t before = differences->count;
    compare_retirements(differences, &expected->retired, &actual->retired);
    if (differences->count > before && expected->retired.valid && actual->retired.valid)
        differences->in_value = true;

    before = differences->count;
    compare_requests(differences, &expected->bus, &actual->bus);
    compare(differences, "console output", output_text(expected_use), output_text(actual_use));
    if (differences->count > before && expected->bus.valid == actual->bus.valid &&
        expected_use->writes == actual_use->writes)
        differences->in_value = true;

    compare(differences, "console input", input_text(expected_use), input_text(actual_use));
    compare_pipelines(differences, names, expected, actual);
}

phrase_t effects_text(const tandem_retirement_t *retirement) {
    if (retirement->trap) return outcome_text(retirement);
    phrase_t text = {""};
    if (retirement->rd)
        text = phrase(", %s = %s", tandem_register_name(retirement->rd),
                      value_text(retirement->rd, retirement->rd_value).text);
    if (retirement->fflags)
        text = phrase("%s, raises %s", text.text, flags_text(retirement->fflags).text);
    if (retirement->mem_write)
        text = phrase("%s, [0x%" PRIx64 "] = 0x%" PRIx64, text.text, retirement->mem_addr,
                      retirement->mem_wdata);
    if (retirement->csr_write)
        text = phrase("%s, %s = 0x%" PRIx64, text.text, tandem_csr_name(retirement->csr).text,
                      retirement->csr_value);
    return *text.text ? phrase("%s", text.text + strlen(", ")) : text;
}

tandem_text_t instruction_at(tandem_machine_t *machine, uint64_t pc) {
    uint32_t insn;
    if (tandem_machine_instruction(machine, pc, &insn)) return tandem_disassemble(insn, pc);
    return tandem_machine_translate(machine, &pc) ? (tandem_text_t){"(no memory here)"}
                                                  : (tandem_text_t){"(not mapped)"};
}

uint64_t stage_pc(const tandem_machine_t *machine, const tandem_cycle_t *cycle, unsigned stage) {
    const uint64_t near = cycle->retired.valid ? cycle->retired.pc : tandem_machine_pc(machine);
    return (near & ~(uint64_t)UINT32_MAX) | cycle->pc[stage];
}

phrase_t stage_contents(tandem_machine_t *machine, const tandem_cycle_t *cycle, unsigned stage) {
    if (!(cycle->occupied >> stage & 1)) return phrase("-");
    return phrase("%08" PRIx32 "  %s", cycle->pc[stage],
                  instruction_at(machine, stage_pc(machine, cycle, stage)).text);
}
