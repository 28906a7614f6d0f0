// Random accesses of every size to the devices and RAM, under interrupts. It checks nothing itself:
// in lockstep, the RTL and the model must agree on every value and every cycle.
#include <stddef.h>
#include <tandem/board.h>
#include <tandem/timer.h>
#include <tandem/trap.h>

static uint64_t next_random(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005 + 1442695040888963407;
    return state ^ state >> 29;
}

static void access_at_random(uintptr_t word) {
    uint64_t choice = next_random(), value = next_random();
    // Or a claim would hardly ever be completed.
    if (word >= TANDEM_PLIC + 0x200000 && word < TANDEM_UART && choice >> 6 & 1)
        value = choice >> 2 & 1 ? TANDEM_UART_SOURCE : (uint64_t)TANDEM_UART_SOURCE << 32;
    unsigned size = choice & 3;
    uintptr_t addr = word + ((choice >> 2 & 7) >> size << size);
    bool writes = choice >> 5 & 1;
#define ACCESS(type)                                                                               \
    (writes ? TANDEM_REGISTER(type, addr) = (type)value : TANDEM_REGISTER(type, addr))
    switch (size) {
    case 0: (void)ACCESS(uint8_t); break;
    case 1: (void)ACCESS(uint16_t); break;
    case 2: (void)ACCESS(uint32_t); break;
    default: (void)ACCESS(uint64_t); break;
    }
}

// Each interrupt is taken once a round.
static void mask(struct tandem_frame *frame) {
    tandem_csr_clear(mie, UINT64_C(1) << (frame->cause & 15));
}

int main(void) {
    // clang-format off
    static const uintptr_t devices[] = {
        TANDEM_MSIP, TANDEM_MTIMECMP, TANDEM_MTIME, TANDEM_UART, TANDEM_UART, TANDEM_GPIO,
        TANDEM_SPI, TANDEM_SYSTEM + 8, TANDEM_SYSTEM + 16, TANDEM_SYSTEM + 24,
        TANDEM_PLIC, TANDEM_PLIC + 0x28, TANDEM_PLIC + 0x1000, TANDEM_PLIC + 0x2000,
        TANDEM_PLIC + 0x2080, TANDEM_PLIC + 0x200000, TANDEM_PLIC + 0x201000, TANDEM_DISK,
    };
    // clang-format on
    uint32_t half = tandem_ram_bytes() / 2;
    tandem_on_exception(TANDEM_LOAD_FAULT, tandem_skip_instruction);
    tandem_on_exception(TANDEM_STORE_FAULT, tandem_skip_instruction);
    tandem_interrupts_on();

    for (int round = 0; round < 100; round++) {
        tandem_timer_set(tandem_timer_now() + next_random() % 200);
        tandem_on_interrupt(TANDEM_SOFTWARE_INTERRUPT, mask);
        tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, mask);
        tandem_on_interrupt(TANDEM_EXTERNAL_INTERRUPT, mask);
        for (int i = 0; i < 50; i++) {
            (void)tandem_csr_read(mip);
            access_at_random(devices[next_random() % (sizeof devices / sizeof *devices)]);
            access_at_random(TANDEM_RAM + half + (next_random() & 0x7ff8));
        }
    }
    return 0;
}
