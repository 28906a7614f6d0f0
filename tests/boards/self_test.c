// Touches each kind of cell that synthesis maps to: multipliers, carry chains, the caches, every
// RAM and the timer. It is small, because a netlist takes long to load it.
#include <stdlib.h>
#include <tandem/board.h>
#include <tandem/timer.h>
#include <tandem/trap.h>
#include <tandem/uart.h>

static volatile uint64_t left = 0x9e3779b97f4a7c15, right = 0xd1b54a32d192ed03;
static volatile bool woken;

static bool arithmetic_works(void) {
    return left * right == 0x5750dde65bb8e53f &&
           (unsigned __int128)left * right >> 64 == 0x819b5574f29e4c7c &&
           right / 1000003 == 0xdbe4f00670f && right % 1000003 == 333334;
}

// A stride of a power of two keeps evicting the same lines of a cache.
static bool memory_works(volatile uint64_t *words, size_t stride) {
    enum { COUNT = 16 };
    for (size_t i = 0; i < COUNT; i++) {
        words[i * stride] = left * (i + 1);
        ((volatile uint8_t *)&words[i * stride])[i % 8] ^= 0xff;
    }
    for (size_t i = 0; i < COUNT; i++)
        if (words[i * stride] != ((left * (i + 1)) ^ UINT64_C(0xff) << i % 8 * 8)) return false;
    return true;
}

static void wake(struct tandem_frame *frame) {
    (void)frame;
    tandem_timer_set(TANDEM_NEVER);
    woken = true;
}

static bool timer_works(void) {
    uint64_t deadline = tandem_timer_now() + 200;
    tandem_on_interrupt(TANDEM_TIMER_INTERRUPT, wake);
    tandem_timer_set(deadline);
    tandem_interrupts_on();
    while (!woken)
        continue;
    return tandem_timer_now() >= deadline;
}

int main(void) {
    // The upper half of RAM is free. On `tiny`, low RAM is the program's own.
    uint32_t half = tandem_ram_bytes() / 2;
    bool has_low_ram = tandem_low_ram_bytes() < half;
    bool works = arithmetic_works() && timer_works() &&
                 memory_works(&TANDEM_REGISTER(uint64_t, TANDEM_RAM + half), half / 16 / 8) &&
                 (!has_low_ram || memory_works(&TANDEM_REGISTER(uint64_t, TANDEM_LOW_RAM), 256));
    tandem_set_leds(0);
    tandem_set_leds(0xff);
    tandem_uart_print(works ? "self-test passed: end\n" : "self-test FAILED: end\n");
    return works ? EXIT_SUCCESS : EXIT_FAILURE;
}
