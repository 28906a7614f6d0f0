// The isa engine's blocks against its single step, and both against the timing engine.
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "tandem/debug.h"
#include "tandem/isa.h"
#include "tests/model/guest.h"

enum { DATA_OFFSET = 0x20000, DATA_BYTES = 4096, RANDOM_INSNS = 1500, PROGRAMS = 40 };

static void ignore(void *watcher, const tandem_retirement_t *retirement, uint64_t cycle) {
    (void)watcher, (void)retirement, (void)cycle;
}

static void assert_same_state(const guest_t *a, const guest_t *b) {
    for (unsigned number = 0; number < 2 * TANDEM_FIRST_F; number++)
        assert_int_equal(guest_register(a, number), guest_register(b, number));
    assert_int_equal(tandem_machine_pc(a->machine), tandem_machine_pc(b->machine));
    assert_int_equal(tandem_machine_instret(a->machine), tandem_machine_instret(b->machine));
    assert_memory_equal(
        tandem_machine_memory(a->machine, TANDEM_RAM_BASE + DATA_OFFSET, DATA_BYTES),
        tandem_machine_memory(b->machine, TANDEM_RAM_BASE + DATA_OFFSET, DATA_BYTES), DATA_BYTES);
}

// Runs a program whole, cut into random slices, and step by step. Leaves the first open.
static void assert_cuts_change_nothing(guest_t *whole, const image_t *image, const char *settings,
                                       uint64_t seed) {
    guest_t sliced = {0}, stepped = {.watch = ignore};
    *whole = (guest_t){0};
    guest_open(whole, image, settings);
    guest_open(&sliced, image, settings);
    guest_open(&stepped, image, settings);
    assert_int_equal(guest_run(whole, ISA, LONG_ENOUGH), TANDEM_STOP_FINISHER);
    for (uint64_t limit = 0; !tandem_machine_stop(sliced.machine)->reason;) {
        limit += next_random(&seed) % 400;
        assert_int_equal(guest_run(&sliced, ISA, limit), guest_run(&stepped, ISA, limit));
        assert_int_equal(tandem_machine_cycles(sliced.machine),
                         tandem_machine_cycles(stepped.machine));
        assert_int_equal(tandem_machine_pc(sliced.machine), tandem_machine_pc(stepped.machine));
    }
    assert_same_state(whole, &sliced);
    assert_same_state(whole, &stepped);
    assert_int_equal(tandem_machine_cycles(whole->machine), tandem_machine_cycles(stepped.machine));
    guest_close(&sliced);
    guest_close(&stepped);
}

// Any arithmetic, memory access or short forward branch on x0 to x15, now and then illegal. x30
// points at the data.
static uint32_t random_instruction(uint64_t *seed) {
    static const uint32_t opcodes[] = {0x33, 0x33, 0x33, 0x3b, 0x3b, 0x13, 0x13, 0x1b, 0x37,
                                       0x17, 0x03, 0x23, 0x2f, 0x63, 0x53, 0x53, 0x43};
    const uint32_t opcode = opcodes[next_random(seed) % (sizeof opcodes / sizeof *opcodes)];
    for (;;) {
        uint32_t bits = ((uint32_t)next_random(seed) & 0xfff7f780) | opcode;
        bool aligned = next_random(seed) % 8;
        if (opcode == 0x33 || opcode == 0x3b) bits &= ~(1U << 24);
        if (opcode == 0x03 || opcode == 0x23 || opcode == 0x2f)
            bits = (bits & ~0xf8000U) | 30 << 15;
        if (opcode == 0x03 && aligned) bits &= ~(7U << 20);
        if (opcode == 0x23 && aligned) bits &= ~(7U << 7);
        if (opcode == 0x63) bits = (bits & 0x00f7f07f) | (uint32_t)(1 + next_random(seed) % 7) << 9;
        if (tandem_disassemble(bits, 0).text[0] != '.' || next_random(seed) % 4096 == 0)
            return bits;
    }
}

static const image_t *random_program(uint64_t seed, bool paged) {
    char *source;
    size_t size;
    FILE *text = open_memstream(&source, &size);
    fprintf(text, FULL_SIZE "la t6, handler; csrw mtvec, t6; %s li x30, %lld; li x29, 8\n",
            paged ? SUPERVISOR : "",
            (long long)(paged ? HIGH : TANDEM_RAM_BASE) + DATA_OFFSET + DATA_BYTES / 2);
    for (unsigned number = 1; number < 16; number++)
        fprintf(text, "li x%u, %lld\n", number,
                (long long)next_random(&seed) >> next_random(&seed) % 64);
    fputs("again:\n", text);
    for (unsigned i = 0; i < RANDOM_INSNS; i++)
        fprintf(text, ".word %u\n", random_instruction(&seed));
    fputs(".rept 8; nop; .endr; addi x29, x29, -1; beqz x29, 1f; j again; 1:" PASS
          "handler: csrr t6, mepc; addi t6, t6, 4; csrw mepc, t6; mret",
          text);
    fclose(text);
    const image_t *image = assemble(source);
    free(source);
    return image;
}

static void random_programs_agree(void **state) {
    (void)state;
    static const char *const settings[] = {
        "", "ext_a=0 ext_b=0 ext_zicond=0 forwarding=off",
        "icache_bytes=512 dcache_bytes=512 cache_ways=2 btb_entries=16 memory=sdram16", TINY, FULL};
    for (uint64_t seed = 0; seed < PROGRAMS; seed++) {
        const char *chosen = settings[seed % (sizeof settings / sizeof *settings)];
        const image_t *image = random_program(seed, !strcmp(chosen, FULL));
        guest_t isa, timing = {0};
        assert_cuts_change_nothing(&isa, image, chosen, seed);
        guest_open(&timing, image, chosen);
        assert_int_equal(guest_run(&timing, TIMING, LONG_ENOUGH), TANDEM_STOP_FINISHER);
        assert_same_state(&isa, &timing);
        guest_close(&isa);
        guest_close(&timing);
    }
}

static void assert_result(const char *source, const char *settings, uint64_t a0) {
    guest_t guest;
    assert_cuts_change_nothing(&guest, assemble(source), settings, 1);
    assert_int_equal(guest_register(&guest, A0), a0);
    guest_close(&guest);
}

static void interrupts_fall_on_the_same_instruction(void **state) {
    (void)state;
    // The handler sums where it was interrupted, which the three runs must agree on.
    assert_result(
        "la t0, handler; csrw mtvec, t0; li s0, 0x2004000; sd zero, (s0); li t0, 0x80;"
        "csrw mie, t0; csrsi mstatus, 8; li s1, 200;"
        "1: .rept 7; addi a1, a1, 1; .endr; bne a0, s1, 1b;" PASS
        ".balign 4; handler: csrr t0, mepc; add a2, a2, t0; add a2, a2, a1; addi a0, a0, 1;"
        "ld t0, (s0); addi t0, t0, 37; sd t0, (s0); mret",
        "", 200);
}

static void waiting_for_an_interrupt_is_counted(void **state) {
    (void)state;
    // The timer ends a wfi and then a jump to itself; the handler sums the instructions retired.
    assert_result("la t0, handler; csrw mtvec, t0; li s0, 0x2004000; li t0, 77; sd t0, (s0);"
                  "li t0, 0x80; csrw mie, t0; csrsi mstatus, 8; wfi; j .;"
                  ".balign 4; handler: rdinstret t0; add a1, a1, t0; ld t0, (s0); addi t0, t0, 99;"
                  "sd t0, (s0); addi a0, a0, 1; li t0, 5; beq a0, t0, 1f; mret; 1:" PASS,
                  "", 5);
}

static void patched_code_runs_at_once(void **state) {
    (void)state;
    // The upper half of the next instruction, in the block that is running.
    assert_result(FULL_SIZE
                  "li s0, 100; la s1, 2f; 1: slli t0, s0, 4; addi t0, t0, 5; sh t0, 2(s1);"
                  "2: addi a0, a0, 0; addi s0, s0, -1; bnez s0, 1b;" PASS,
                  "", 5050);
    // A function, by an atomic.
    assert_result(FULL_SIZE
                  "li s0, 100; la s1, 2f; li t0, 1 << 20; 1: amoadd.w zero, t0, (s1); call 2f;"
                  "addi s0, s0, -1; bnez s0, 1b;" PASS "2: addi a0, a0, 0; ret",
                  "", 5050);
    // Through the other address of tiny's RAM.
    assert_result(FULL_SIZE "li s0, 100; la s1, 2f; li t0, 0x78000000; sub s1, s1, t0;"
                            "1: slli t0, s0, 4; addi t0, t0, 5; sh t0, 2(s1);"
                            "2: addi a0, a0, 0; addi s0, s0, -1; bnez s0, 1b;" PASS,
                  TINY, 5050);
}

static void a_changed_page_table_acts_at_once(void **state) {
    (void)state;
    // A gigapage comes and goes with no sfence.vma, and the handler counts the faults.
    assert_result(FULL_SIZE
                  "la t0, handler; csrw mtvec, t0;" SUPERVISOR "li s0, 100; li s1, " ROOT
                  "; li s2, 0x40000000; li s3, 0x200000c3;"
                  "1: sd s3, 8(s1); ld a1, (s2); sd zero, 8(s1); ld a1, (s2);"
                  "addi s0, s0, -1; bnez s0, 1b;" PASS
                  "handler: addi a0, a0, 1; csrr t6, mepc; addi t6, t6, 4; csrw mepc, t6; mret",
                  FULL, 100);
}

static void patched_code_runs_at_once_under_any_address(void **state) {
    (void)state;
    assert_result(FULL_SIZE "la s1, 2f;" SUPERVISOR
                            "li s0, 100; 1: slli t0, s0, 4; addi t0, t0, 5; sh t0, 2(s1);"
                            "2: addi a0, a0, 0; addi s0, s0, -1; bnez s0, 1b;" PASS,
                  FULL, 5050);
}

static void an_onlooker_sees_through_the_page_tables(void **state) {
    (void)state;
    enum { WFI = 0x10500073 };
    guest_t guest = {0};
    guest_open(&guest, assemble(SUPERVISOR "wfi"), FULL);
    assert_int_equal(guest_run(&guest, ISA, LONG_ENOUGH), TANDEM_STOP_WFI);
    uint64_t mapped = HIGH + 0x1234, unmapped = HIGH + TANDEM_RAM_BASE;
    uint32_t insn;
    assert_true(tandem_machine_instruction(guest.machine, tandem_machine_pc(guest.machine), &insn));
    assert_int_equal(insn, WFI);
    assert_false(tandem_machine_instruction(guest.machine, unmapped, &insn));
    assert_true(tandem_machine_translate(guest.machine, &mapped));
    assert_int_equal(mapped, TANDEM_RAM_BASE + 0x1234);
    assert_false(tandem_machine_translate(guest.machine, &unmapped));
    guest_close(&guest);
}

static void more_code_than_the_blocks_can_hold(void **state) {
    (void)state;
    enum { WORDS = 700000 };
    guest_t guest = {0};
    // Fills memory with pairs of c.addi a0, 1, and runs them twice.
    guest_open(&guest,
               assemble("li s0, 0x80100000; mv s1, s0; li t0, 700000; li t1, 0x05050505;"
                        "1: sw t1, (s1); addi s1, s1, 4; addi t0, t0, -1; bnez t0, 1b;"
                        "li t1, 0x8082; sw t1, (s1); jalr s0; jalr s0;" PASS),
               "");
    assert_int_equal(guest_run(&guest, ISA, 2 * LONG_ENOUGH), TANDEM_STOP_FINISHER);
    assert_int_equal(guest_register(&guest, A0), 4 * WORDS);
    guest_close(&guest);
}

static long peak_kilobytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void untouched_ram_costs_nothing(void **state) {
    (void)state;
    long before = peak_kilobytes();
    assert_result("li s0, 0x80100000; li s1, 0xc0000000; li t0, 1 << 20;"
                  "1: sd t0, (s0); add s0, s0, t0; addi a0, a0, 1; bne s0, s1, 1b;" PASS,
                  "ram_bytes=1g", 1023);
    assert_in_range(peak_kilobytes() - before, 0, 64 << 10);
}

static void memory_is_given_out_by_region(void **state) {
    (void)state;
    guest_t guest = {0};
    guest_open(&guest, assemble("nop"), "ram_bytes=8k low_ram_bytes=4k");
    assert_non_null(tandem_machine_memory(guest.machine, TANDEM_RAM_BASE, 8192));
    assert_non_null(tandem_machine_memory(guest.machine, TANDEM_LOW_RAM_BASE + 4095, 1));
    assert_non_null(tandem_machine_memory(guest.machine, TANDEM_ROM_BASE, 4096));
    assert_null(tandem_machine_memory(guest.machine, TANDEM_RAM_BASE + 1, 8192));
    assert_null(tandem_machine_memory(guest.machine, TANDEM_RAM_BASE - 1, 2));
    assert_null(tandem_machine_memory(guest.machine, TANDEM_RAM_BASE + 8, UINT64_MAX));
    assert_null(tandem_machine_memory(guest.machine, TANDEM_RAM_BASE | UINT64_C(1) << 32, 1));
    assert_null(tandem_machine_memory(guest.machine, TANDEM_LOW_RAM_BASE,
                                      TANDEM_RAM_BASE - TANDEM_LOW_RAM_BASE + 1));
    guest_close(&guest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untouched_ram_costs_nothing), // first, while the peak is low
        cmocka_unit_test(random_programs_agree),
        cmocka_unit_test(interrupts_fall_on_the_same_instruction),
        cmocka_unit_test(waiting_for_an_interrupt_is_counted),
        cmocka_unit_test(patched_code_runs_at_once),
        cmocka_unit_test(a_changed_page_table_acts_at_once),
        cmocka_unit_test(patched_code_runs_at_once_under_any_address),
        cmocka_unit_test(an_onlooker_sees_through_the_page_tables),
        cmocka_unit_test(more_code_than_the_blocks_can_hold),
        cmocka_unit_test(memory_is_given_out_by_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
