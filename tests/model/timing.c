// The costs that docs/pipeline.md promises, and the timing engine's accounts.
#include <string.h>

#include "tests/model/guest.h"

enum { ROUNDS = 100, REGISTER_S11 = 27 };

typedef struct {
    const char *name, *body;
    unsigned extra_cycles; // each time round, beyond one for each instruction
    const char *cause, *settings;
} cost_t;

static const cost_t costs[] = {
    {"add after add", "add a1, a1, a2; add a1, a1, a1", .extra_cycles = 0},
    {"add, branch and store after a load",
     "ld a1, (s0); add a2, a1, a1; bltz a2, done; sd a2, 8(s0)", .extra_cycles = 0},
    {"address after ld", "ld a1, (s0); ld a2, (a1)", 1, .cause = "load_use"},
    {"shift after a shift", "slli a1, s0, 1; slli a2, a1, 1", 1, .cause = "result_use"},
    {"shift after a multiply", "mul a1, s0, s0; slli a2, a1, 1", 3, .cause = "result_use"},
    {"no forwarding", "add a1, s0, s0; add a2, a1, a1", 4, "result_use", "forwarding=off"},
    {"CSR", "csrr a1, mscratch", .extra_cycles = 7},
    {"no predictor", "", 8, "mispredict", "predictor=none"},
};

// The cycles in which the loop's counter is written.
typedef struct {
    uint64_t last, before_last;
} rounds_t;

static void note_round(void *watcher, const tandem_retirement_t *retirement, uint64_t cycle) {
    rounds_t *rounds = watcher;
    if (retirement->rd == REGISTER_S11) *rounds = (rounds_t){cycle, rounds->last};
}

static uint64_t count_of(const tandem_count_t *counts, const char *name) {
    for (; counts->name; counts++)
        if (!strcmp(counts->name, name)) return counts->count;
    fail_msg("nothing is counted as %s", name);
    return 0;
}

static void assert_every_cycle_is_accounted_for(const guest_t *guest,
                                                tandem_timing_stats_t *stats) {
    tandem_timing_stats(guest->timing, stats);
    uint64_t cycles = tandem_machine_instret(guest->machine);
    for (const tandem_count_t *lost = stats->lost_cycles; lost->name; lost++)
        cycles += lost->count;
    assert_int_equal(cycles, tandem_machine_cycles(guest->machine));
}

static void costs_what_the_document_says(void **state) {
    const cost_t *cost = *state;
    char source[512];
    // Compressed padding lets fetch run ahead, which hides the taken branch.
    snprintf(source, sizeof source,
             "li s0, 0x80010000; sd s0, (s0); li s11, %d; .balign 4; 1: addi s11, s11, -1; %s;"
             ".rept 16; c.nop; .endr; bnez s11, 1b; done:" PASS,
             ROUNDS, cost->body);
    unsigned instructions = 18 + (*cost->body != '\0');
    for (const char *c = cost->body; *c; c++)
        instructions += *c == ';';

    rounds_t rounds = {0};
    guest_t guest = {.watch = note_round, .watcher = &rounds};
    guest_open(&guest, assemble(source), cost->settings ? cost->settings : "");
    assert_int_equal(guest_run(&guest, TIMING, LONG_ENOUGH), TANDEM_STOP_FINISHER);
    assert_int_equal(rounds.last - rounds.before_last, instructions + cost->extra_cycles);

    tandem_timing_stats_t stats;
    assert_every_cycle_is_accounted_for(&guest, &stats);
    if (cost->cause)
        assert_in_range(count_of(stats.lost_cycles, cost->cause), (ROUNDS - 2) * cost->extra_cycles,
                        (ROUNDS + 10) * cost->extra_cycles);
    guest_close(&guest);
}

static void ticking_and_running_agree(void **state) {
    (void)state;
    const image_t *image =
        assemble("la t0, handler; csrw mtvec, t0; li s0, 0x80010000; li s1, 3000;"
                 "1: sd s1, (s0); amoadd.d a0, s1, (s0); addi s0, s0, 72; div a1, s0, s1;"
                 "andi a1, a1, 15; bnez a1, 2f; ecall; fence.i; 2: addi s1, s1, -1; bnez s1, 1b;"
                 "li s0, 0x2004000; li t0, 0x80; csrw mie, t0; rdtime t0; addi t0, t0, 2000;"
                 "sd t0, (s0); wfi;" PASS
                 ".balign 4; handler: csrr t0, mepc; addi t0, t0, 4; csrw mepc, t0; mret");
    guest_t ran = {0}, ticked = {0};
    guest_open(&ran, image, "memory=sdram16");
    guest_open(&ticked, image, "memory=sdram16");
    assert_int_equal(guest_run(&ran, TIMING, LONG_ENOUGH), TANDEM_STOP_FINISHER);

    ticked.timing = tandem_timing_new(ticked.machine);
    tandem_cycle_t cycle;
    uint64_t cycles = 0, retirements = 0;
    for (bool stopped = false; !stopped; cycles++) {
        stopped = tandem_timing_tick(ticked.timing, &cycle);
        retirements += cycle.retired.valid && !cycle.retired.trap;
    }
    assert_int_equal(cycles, tandem_machine_cycles(ran.machine));
    assert_int_equal(retirements, tandem_machine_instret(ran.machine));

    tandem_timing_stats_t from_run, from_ticks;
    assert_every_cycle_is_accounted_for(&ran, &from_run);
    assert_every_cycle_is_accounted_for(&ticked, &from_ticks);
    assert_memory_equal(&from_run, &from_ticks, sizeof from_run);
    guest_close(&ran);
    guest_close(&ticked);
}

static void code_is_stale_until_fence_i(void **state) {
    (void)state;
    // The function is patched before its first fetch, but the patch is still in the data cache.
    guest_t guest = {0};
    guest_open(&guest,
               assemble(FULL_SIZE "la s0, function; li t0, 0x00200513; sw t0, (s0);"
                                  "jalr s0; mv a1, a0; fence.i; jalr s0;" PASS
                                  ".org 0x400; function: li a0, 1; ret"),
               "");
    assert_int_equal(guest_run(&guest, TIMING, LONG_ENOUGH), TANDEM_STOP_FINISHER);
    assert_int_equal(guest_register(&guest, A1), 1);
    assert_int_equal(guest_register(&guest, A0), 2);
    guest_close(&guest);
}

int main(void) {
    enum { COSTS = sizeof costs / sizeof *costs };
    struct CMUnitTest tests[COSTS + 2] = {[COSTS] = cmocka_unit_test(ticking_and_running_agree),
                                          cmocka_unit_test(code_is_stale_until_fence_i)};
    for (size_t i = 0; i < COSTS; i++)
        tests[i] = (struct CMUnitTest){.name = costs[i].name,
                                       .test_func = costs_what_the_document_says,
                                       .initial_state = (void *)&costs[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
