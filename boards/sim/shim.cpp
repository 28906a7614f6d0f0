// Joins the verilated bench to the C around it, and holds the SDRAM's contents.
#include "Vbench.h"

#include <vector>

extern "C" {
#include "boards/sim/pins.h"
}

static Vbench *bench;
static std::vector<uint64_t> sdram;
static uint64_t stuck_bits;

static uint64_t &word_at(unsigned addr) {
    return sdram[addr / 8 % sdram.size()];
}

extern "C" unsigned long long host_memory_read(unsigned addr) {
    return word_at(addr) | stuck_bits;
}

extern "C" void host_memory_write(unsigned addr, unsigned long long data, unsigned char lanes) {
    uint64_t mask = 0;
    for (int lane = 0; lane < 8; lane++)
        if (lanes >> lane & 1) mask |= UINT64_C(0xff) << 8 * lane;
    word_at(addr) = (word_at(addr) & ~mask) | (data & mask);
}

board_facts_t board_power_on(unsigned seed) {
    Verilated::randReset(2);
    Verilated::randSeed(static_cast<int>(seed % INT32_MAX) + 1);
    bench = new Vbench;
    bench->clk = 0;
    bench->eval();

    // A real chip powers up with noise in it.
    sdram.resize(bench->ram_bytes / 8);
    for (size_t i = 0; i < sdram.size(); i++)
        sdram[i] = (i + seed + 1) * 0x9e3779b97f4a7c15;

    // The PLL's model works out its frequency on an edge.
    pins_t pins = {};
    pins.uart_rx = true;
    board_tick(&pins);
    return {bench->clock_hz,    bench->baud,        bench->ram_bytes,
            bench->flash_start, bench->flash_bytes, bench->has_debug != 0};
}

void board_stick_sdram_bit(unsigned bit) {
    stuck_bits |= UINT64_C(1) << bit;
}

void board_tick(pins_t *pins) {
    bench->uart_rx = pins->uart_rx;
    bench->flash_miso = pins->flash_miso;
    bench->tck = pins->tck;
    bench->tms = pins->tms;
    bench->tdi = pins->tdi;
    bench->clk = 0;
    bench->eval();
    bench->clk = 1;
    bench->eval();
    pins->uart_tx = bench->uart_tx;
    pins->flash_select = bench->flash_select;
    pins->flash_sck = bench->flash_sck;
    pins->flash_mosi = bench->flash_mosi;
    pins->tdo = bench->tdo;
    pins->leds = bench->leds;
}
