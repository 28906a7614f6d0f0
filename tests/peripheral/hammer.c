// Uses erratic.sv in every way. The exit status is the line of the first check that fails.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tandem/trap.h>

#define CHECK(condition) ((condition) ? (void)0 : exit(__LINE__))
#define AT(type, offset) TANDEM_REGISTER(type, TANDEM_PERIPHERAL + (offset))

enum { FAILS = 16 * 4, SILENT = 17 * 4, FORBIDDEN = 18 * 4, SLOWEST = 19 * 4 };

static volatile uint64_t interrupts, last_fault;

static void interrupted(struct tandem_frame *frame) {
    (void)frame;
    (void)AT(uint32_t, 0);
    interrupts++;
}

static void faulted(struct tandem_frame *frame) {
    last_fault = frame->cause << 32 | (frame->value - TANDEM_PERIPHERAL);
    tandem_skip_instruction(frame);
}

static bool faulted_at(uint64_t cause, uint64_t offset) {
    return last_fault == (cause << 32 | offset);
}

__attribute__((noinline)) static void accesses(void) {
    static union {
        uint8_t bytes[64];
        uint16_t halves[32];
        uint32_t words[16];
    } copy;
    for (size_t i = 0; i < 16; i++)
        AT(uint32_t, 4 * i) = 0;
    for (int round = 0; round < 150; round++) {
        const size_t value = random(), at = value >> 24 & 63;
        AT(uint32_t, at / 4 * 4) = copy.words[at / 4] = value;
        AT(uint16_t, (at ^ 9) / 2 * 2) = copy.halves[(at ^ 9) / 2] = value >> 3;
        AT(uint8_t, at ^ 21) = copy.bytes[at ^ 21] = value >> 7;
        CHECK(AT(uint32_t, (at ^ 21) / 4 * 4) == copy.words[(at ^ 21) / 4]);
        CHECK(AT(int16_t, at / 2 * 2) == (int16_t)copy.halves[at / 2]);
        CHECK(AT(uint8_t, at ^ 9) == copy.bytes[at ^ 9]);
    }
}

__attribute__((noinline)) static void faults(void) {
    (void)AT(uint32_t, FAILS);
    CHECK(faulted_at(TANDEM_LOAD_FAULT, FAILS));
    AT(uint8_t, FAILS + 1) = 0;
    CHECK(faulted_at(TANDEM_STORE_FAULT, FAILS + 1));
    (void)AT(uint32_t, SILENT);
    CHECK(faulted_at(TANDEM_LOAD_FAULT, SILENT));
    AT(uint64_t, 8) = 0;
    CHECK(faulted_at(TANDEM_STORE_FAULT, 8));
    printf("slowest %08x\n", (unsigned)AT(uint32_t, SLOWEST));
}

int main(int argc, char **argv) {
    if (argc > 1 && !strcmp(argv[1], "forbidden")) return (int)AT(uint32_t, FORBIDDEN);
    tandem_on_exception(TANDEM_LOAD_FAULT, faulted);
    tandem_on_exception(TANDEM_STORE_FAULT, faulted);
    tandem_on_interrupt(TANDEM_EXTERNAL_INTERRUPT, interrupted);
    tandem_interrupts_on();
    accesses();
    faults();
    tandem_interrupts_off();
    for (interrupts = 0; interrupts < 3;)
        tandem_sleep_and_handle();
}
