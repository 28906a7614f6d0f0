// Every way in which a run ends, in each engine and in a machine that follows the timing engine.
#include <string.h>

#include "tests/model/guest.h"

#define HANDLER "la t0, handler; csrw mtvec, t0;"
#define TIMER_IN_100_TICKS "li t0, 0x2004000; li t1, 100; sd t1, (t0); li t0, 0x80; csrw mie, t0;"
#define INPUT_INTERRUPT "li s0, 0x10000000; li t0, 1; sb t0, 1(s0); li t0, 0x800; csrw mie, t0;"
#define S_TIMER                                                                                    \
    "li t0, 1 << 63; csrs menvcfg, t0; li t0, 0x20; csrw mideleg, t0; csrw mie, t0;"               \
    "li t0, 20000; csrw stimecmp, t0;"
#define DELEGATE "li t0, -1; csrw medeleg, t0;"
#define S_HANDLER "la t0, handler; csrw stvec, t0;"
#define HOST_WORDS "j 1f; .org 0x100; tohost: .dword 0; fromhost: .dword 0; .org 0x140; 1:"

enum { ILLEGAL = 2, STORE_ACCESS = 7, LOAD_PAGE_FAULT = 13, TOHOST = 0x100, FROMHOST = 0x108 };

typedef struct {
    const char *name, *source;
    tandem_stop_reason_t reason;
    unsigned pc; // from the start of RAM; zero for any
    uint64_t status, cause;
    const char *input, *output;
} ending_t;

static const ending_t endings[] = {
    {"pass", PASS, .reason = TANDEM_STOP_FINISHER},
    {"fail", "li t0, 0x100000; li t1, 0x1233333; sw t1, (t0)", TANDEM_STOP_FINISHER,
     .status = 0x123},
    {"fail with no code", "li t0, 0x100000; li t1, 0x3333; sh t1, (t0)", TANDEM_STOP_FINISHER,
     .status = 1},
    {"other finisher writes", "li t0, 0x100000; li t1, 0x5555; sb t1, (t0); sw t1, 4(t0); j .",
     .reason = TANDEM_STOP_SELF_JUMP},

    {"tohost exit", HOST_WORDS "li t1, 2 * 300 + 1; sw t1, tohost, t0", TANDEM_STOP_TOHOST,
     .status = 300},
    {"tohost console",
     HOST_WORDS
     "li t1, 0x0101000000000000 + 'x'; sd t1, tohost, t0; 2: ld t2, tohost; bnez t2, 2b;"
     "la t1, write; sd t1, tohost, t0; 2: ld t2, fromhost; beqz t2, 2b;"
     "la t1, exit; sd t1, tohost, t0; j .;"
     ".balign 8; write: .dword 64, 1, text, 2; exit: .dword 93, 7, 0, 0; text: .ascii \"yz\"",
     TANDEM_STOP_TOHOST, .status = 7, .output = "xyz"},

    {"no handler", "j 1f; .org 0x40; 1: unimp", TANDEM_STOP_TRAP, .cause = ILLEGAL, .pc = 0x40},
    {"handler is illegal", HANDLER "j 1f; .org 0x40; 1: sd a0, (zero); .balign 4; handler: unimp",
     TANDEM_STOP_TRAP_LOOP, .cause = STORE_ACCESS, .pc = 0x40},
    {"handler has no stack",
     HANDLER "j 1f; .org 0x40; 1: unimp; .balign 4; handler: addi sp, sp, -16; sd ra, (sp)",
     TANDEM_STOP_TRAP_LOOP, .cause = ILLEGAL, .pc = 0x40},
    {"handler only returns", HANDLER "j 1f; .org 0x40; 1: unimp; .balign 4; handler: mret",
     TANDEM_STOP_TRAP_LOOP, .cause = ILLEGAL, .pc = 0x40},
    {"many handled traps, all on the same registers",
     HANDLER
     "li t0, 3000; csrw mscratch, t0; 1: li t0, 0; ecall; csrr t0, mscratch; addi t0, t0, -1;"
     "csrw mscratch, t0; bnez t0, 1b;" PASS
     ".balign 4; handler: csrr t0, mepc; addi t0, t0, 4; csrw mepc, t0; mret",
     .reason = TANDEM_STOP_FINISHER},
    {"many traps that never return",
     HANDLER "li a0, 3000; .balign 4; handler: addi a0, a0, -1; beqz a0, 1f; ecall; 1:" PASS,
     .reason = TANDEM_STOP_FINISHER},

    {"self-jump", "j 1f; .org 0x40; 1: j .", TANDEM_STOP_SELF_JUMP, .pc = 0x40},
    {"self-branch", "bnez zero, .; j 1f; .org 0x40; 1: beqz a0, .", TANDEM_STOP_SELF_JUMP,
     .pc = 0x40},
    {"indirect self-jump", "la a0, 1f; jr a0; .org 0x40; 1: jr a0", TANDEM_STOP_SELF_JUMP,
     .pc = 0x40},
    {"self-jump that moves on", "la a0, 1f; 1: jalr a0, (a0);" PASS,
     .reason = TANDEM_STOP_FINISHER},
    {"self-jump with interrupts off", TIMER_IN_100_TICKS "j .", .reason = TANDEM_STOP_SELF_JUMP},
    {"self-jump until the timer",
     HANDLER TIMER_IN_100_TICKS "csrsi mstatus, 8; j .; .balign 4; handler:" PASS,
     .reason = TANDEM_STOP_FINISHER},

    {"wfi", "j 1f; .org 0x40; 1: wfi", TANDEM_STOP_WFI, .pc = 0x40},
    {"wfi with the timer unset", "li t0, 0x88; csrw mie, t0; wfi", .reason = TANDEM_STOP_WFI},
    {"wfi until the timer", TIMER_IN_100_TICKS "wfi;" PASS, .reason = TANDEM_STOP_FINISHER},
    {"wfi until input has ended", INPUT_INTERRUPT "1: wfi; lbu t0, (s0); sb t0, (s0); j 1b",
     TANDEM_STOP_WFI, .input = "echo", .output = "echo"},

    {"wfi in S", SUPERVISOR "wfi", .reason = TANDEM_STOP_WFI},
    {"wfi in S until stimecmp", S_TIMER SUPERVISOR "wfi;" PASS, .reason = TANDEM_STOP_FINISHER},
    {"self-jump in S with SIE clear", S_TIMER SUPERVISOR "j .", .reason = TANDEM_STOP_SELF_JUMP},
    {"self-jump in S until M's timer",
     HANDLER TIMER_IN_100_TICKS SUPERVISOR "j .; .balign 4; handler:" PASS,
     .reason = TANDEM_STOP_FINISHER},
    {"self-jump in U until S's timer",
     S_TIMER SUPERVISOR S_HANDLER
     "li t0, " ROOT "; li t1, 0x200000df; sd t1, 8(t0); sfence.vma;"
     "la t0, 1f; li t1, 0x4040000000; add t0, t0, t1; csrw sepc, t0; sret; 1: j .;"
     ".balign 4; handler: csrr t0, scause; bgez t0, .;" PASS,
     .reason = TANDEM_STOP_FINISHER},
    {"no handler in S", DELEGATE SUPERVISOR "li t0, 1 << 32; csrw stvec, t0; unimp",
     TANDEM_STOP_TRAP_LOOP, .cause = ILLEGAL},
    {"a page fault that S never mends",
     DELEGATE SUPERVISOR S_HANDLER "li t0, 1 << 32; ld a0, (t0); .balign 4; handler: sret",
     TANDEM_STOP_TRAP_LOOP, .cause = LOAD_PAGE_FAULT},
    {"a page fault that repeats until the timer",
     DELEGATE S_TIMER SUPERVISOR S_HANDLER
     "csrsi sstatus, 2; li t0, 1 << 32; ld a0, (t0);"
     ".balign 4; handler: csrr t1, scause; bltz t1, 1f; sret; 1:" PASS,
     .reason = TANDEM_STOP_FINISHER},

    {"the limit", "1: addi a0, a0, 1; j 1b", .reason = TANDEM_RUNNING},
};

static void open_guest(guest_t *guest, const image_t *image, const ending_t *ending,
                       const char *settings) {
    *guest = (guest_t){.input = ending->input};
    guest_open(guest, image, settings);
    if (strstr(ending->source, "tohost"))
        tandem_machine_set_host_words(guest->machine, TANDEM_RAM_BASE + TOHOST,
                                      TANDEM_RAM_BASE + FROMHOST);
}

static void assert_ended(const guest_t *guest, const ending_t *ending) {
    const tandem_stop_t *stop = tandem_machine_stop(guest->machine);
    assert_int_equal(stop->reason, ending->reason);
    assert_int_equal(stop->status, ending->status);
    assert_int_equal(stop->cause, ending->cause);
    if (ending->pc) assert_int_equal(stop->pc, TANDEM_RAM_BASE + ending->pc);
    if (!ending->reason) assert_int_equal(tandem_machine_cycles(guest->machine), LONG_ENOUGH / 10);
}

static void follow(guest_t *leader, const guest_t *follower, uint64_t cycles) {
    leader->timing = tandem_timing_new(leader->machine);
    for (uint64_t cycle = 0; cycle < cycles; cycle++) {
        tandem_cycle_t seen;
        assert_int_equal(tandem_machine_stop(follower->machine)->reason, TANDEM_RUNNING);
        tandem_timing_tick(leader->timing, &seen);
        if (leader->input && !*leader->input)
            tandem_machine_follow_input(follower->machine, TANDEM_INPUT_END);
        if (seen.retired.valid)
            tandem_machine_follow(follower->machine, &seen.retired, cycle);
        else
            tandem_machine_follow_idle(follower->machine, cycle);
    }
}

static void assert_every_engine_ends(const image_t *image, const ending_t *ending,
                                     const char *settings) {
    guest_t guest, follower;
    uint64_t cycles = 0;
    for (engine_t engine = ISA; engine < ENGINES; engine++) {
        open_guest(&guest, image, ending, settings);
        guest_run(&guest, engine, LONG_ENOUGH / 10);
        assert_ended(&guest, ending);
        assert_string_equal(guest.output, ending->output ? ending->output : "");
        cycles = tandem_machine_cycles(guest.machine);
        guest_close(&guest);
    }
    open_guest(&guest, image, ending, settings);
    open_guest(&follower, image, ending, settings);
    follow(&guest, &follower, cycles);
    assert_ended(&guest, ending);
    assert_ended(&follower, ending);
    guest_close(&guest);
    guest_close(&follower);
}

static void ends_as_expected(void **state) {
    const ending_t *ending = *state;
    const image_t *image = assemble(ending->source);
    if (strstr(ending->source, SUPERVISOR)) {
        assert_every_engine_ends(image, ending, FULL);
        return;
    }
    assert_every_engine_ends(image, ending, "");
    assert_every_engine_ends(image, ending, TINY);
}

int main(void) {
    struct CMUnitTest tests[sizeof endings / sizeof *endings];
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        tests[i] = (struct CMUnitTest){.name = endings[i].name,
                                       .test_func = ends_as_expected,
                                       .initial_state = (void *)&endings[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
