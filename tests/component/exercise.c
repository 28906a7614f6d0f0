// Makes every kind of bus transaction. The exit status is the line of the first check that fails.
#include "system.h"
#include <stdlib.h>
#include <tandem/trap.h>
#include <unistd.h>

#define CHECK(condition) ((condition) ? (void)0 : _exit(__LINE__))
#define AT(type, address) TANDEM_REGISTER(type, address)

// The words in a refill; 1 without caches.
#ifndef BURST
#define BURST 4
#endif

enum { WAY_CONFLICT_BYTES = 16384, LINE_WORDS = 4 };

static volatile uint64_t traps, last_cause, last_value;

static uintptr_t through(uintptr_t alias, const volatile void *object) {
    return (uintptr_t)object - RAM + alias;
}

static void retry(struct tandem_frame *frame) {
    traps++;
    last_cause = frame->cause;
    last_value = frame->value;
}

static void skip(struct tandem_frame *frame) {
    retry(frame);
    if (frame->cause == TANDEM_FETCH_FAULT)
        frame->pc = frame->x[TANDEM_RA];
    else
        tandem_skip_instruction(frame);
}

static void on_faults(tandem_handler *handler) {
    tandem_on_exception(TANDEM_FETCH_FAULT, handler);
    tandem_on_exception(TANDEM_LOAD_FAULT, handler);
    tandem_on_exception(TANDEM_STORE_FAULT, handler);
}

static bool trapped(uint64_t times, uint64_t cause, uint64_t value) {
    const bool as_expected = traps == times && last_cause == cause && last_value == value;
    traps = 0;
    return as_expected;
}

__attribute__((aligned(64), noinline)) static int answer(void) {
    return 42;
}

static void fence_instructions(void) {
    __asm__ volatile("fence.i" : : : "memory");
}

static void narrow_accesses(void) {
    static _Alignas(64) uint64_t word;
    const uintptr_t at = through(UNCACHED_RAM, &word);
    AT(uint64_t, at) = 0x1122334455667788;
    AT(uint8_t, at + 1) = 0xaa;
    AT(uint16_t, at + 2) = 0xbbcc;
    CHECK(AT(uint64_t, at) == 0x11223344bbccaa88);
    AT(uint32_t, at + 4) = 0xddeeff00;
    CHECK(AT(uint32_t, at) == 0xbbccaa88 && AT(uint16_t, at + 6) == 0xddee);
    CHECK(AT(uint8_t, at + 5) == 0xff);
}

static void write_backs(void) {
    for (uint64_t line = 0; line < 6; line++)
        for (uint64_t word = 0; word < LINE_WORDS; word++)
            AT(uint64_t, LOW_RAM + line * WAY_CONFLICT_BYTES + word * 8) = ~(line << 40 | word);
    for (uint64_t line = 0; line < 6; line++)
        for (uint64_t word = 0; word < LINE_WORDS; word++)
            CHECK(AT(uint64_t, LOW_RAM + line * WAY_CONFLICT_BYTES + word * 8) ==
                  ~(line << 40 | word));
    // Only memory in a window takes an atomic.
    CHECK(__atomic_exchange_n((uint64_t *)LOW_RAM, 7, __ATOMIC_RELAXED) == UINT64_MAX);
}

static void faults(void) {
    on_faults(skip);
    (void)AT(uint32_t, NOWHERE);
    CHECK(trapped(1, TANDEM_LOAD_FAULT, NOWHERE));
    AT(uint8_t, NOWHERE + 3) = 0;
    CHECK(trapped(1, TANDEM_STORE_FAULT, NOWHERE + 3));
    AT(uint64_t, ROM) = 0;
    CHECK(trapped(1, TANDEM_STORE_FAULT, ROM));
    const uintptr_t outside = through(UNCACHED_RAM, answer);
    ((int (*)(void))outside)();
    CHECK(trapped(1, TANDEM_FETCH_FAULT, outside));
    (void)AT(uint32_t, (UINT64_C(1) << 32) + RAM);
    CHECK(trapped(1, TANDEM_LOAD_FAULT, (UINT64_C(1) << 32) + RAM));
    CHECK(!AT(uint8_t, WRITE_BACK_FAILED));
}

static void broken_bursts(void) {
    static const _Alignas(64) uint64_t line[LINE_WORDS] = {5, 6, 7, 8};
    const uintptr_t at = through(FLAKY_RAM, line);
    on_faults(retry);
    CHECK(AT(uint64_t, at) == 5 && trapped(BURST, TANDEM_LOAD_FAULT, at));
    for (int word = 1; word < BURST; word++)
        CHECK(AT(uint64_t, at + 8L * word) == line[word]);
    const uintptr_t code = through(FLAKY_RAM, answer);
    CHECK(((int (*)(void))code)() == 42 && trapped(BURST, TANDEM_FETCH_FAULT, code));

    on_faults(skip);
    AT(uint64_t, at) = 0;
    fence_instructions();
    CHECK(AT(uint8_t, WRITE_BACK_FAILED) == (BURST > 1) && traps == (BURST == 1));
}

static void memory_shared_with_a_device(void) {
    AT(uint64_t, LOW_RAM) = 100;
    AT(uint32_t, FLUSH) = 0;
    CHECK(AT(uint64_t, LOW_RAM) == 101);
}

// The store changes the instruction that follows the fence, which has been fetched by then.
static void patched_code(void) {
    register long result __asm__("a0");
    __asm__ volatile("lla t0, 1f; li t1, 0x4509;" // c.li a0, 2
                     ".balign 16; sh t1, 0(t0); fence.i; 1: c.li a0, 1"
                     : "=r"(result)
                     :
                     : "t0", "t1", "memory");
    CHECK(result == 2);
}

static void inputs(void) {
    for (int line = 0; line < 3; line++) {
        AT(uint8_t, INTERRUPT_LINES) = 1 << line;
        CHECK(tandem_csr_read(mip) == UINT64_C(1) << (TANDEM_SOFTWARE_INTERRUPT + 4 * line));
    }
    CHECK(tandem_csr_read(time) == MTIME_INPUT);
}

int main(void) {
    narrow_accesses();
    write_backs();
    faults();
    broken_bursts();
    memory_shared_with_a_device();
    patched_code();
    inputs();
#ifdef __riscv_flen
    static volatile double three = 3;
    CHECK(three * three / 2 == 4.5);
#endif
    ((void (*)(void))(ROM / 0x8000 * 0x8000L + LAST_SET))();
    AT(uint32_t, LOW_RAM + LAST_SET) = 0xdead0000 | TANDEM_FINISHER_FAIL;
    _exit(0);
}
