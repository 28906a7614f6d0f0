// Gives a C interface to the verilated harness, and serves its DPI calls.
#include "shim.h"

#include "Vharness.h"
#include "Vharness__Dpi.h"
#if VM_TRACE
#include "wave.h"
#endif
#if VM_COVERAGE
#include <verilated_cov.h>
#endif

#include <cstring>
#include <memory>

struct shim {
    shim_setup_t setup;
    VerilatedContext context;
    std::unique_ptr<Vharness> design;
#if VM_TRACE
    VerilatedFstC wave;
    uint64_t half_cycles = 0;
#endif
};

namespace {

constexpr int RESET_EDGES = 8;
const shim_setup_t *evaluating; // DPI calls carry no pointer of their own

void set_clock(shim_t *shim, bool level) {
#if VM_TRACE
    constexpr int HALF_CYCLE_NS = 5;
    add_to_wave(shim->wave, HALF_CYCLE_NS * shim->half_cycles++);
#endif
    shim->design->clk = level;
    shim->design->eval_step();
}

void end_cycle(shim_t *shim) {
    evaluating = &shim->setup;
    set_clock(shim, false);
    set_clock(shim, true);
}

shim_t *power_up(const shim_setup_t *setup) {
    auto *shim = new shim_t;
    shim->setup = *setup;
    shim->context.threads(1);
    shim->context.fatalOnError(false);
    shim->context.traceEverOn(VM_TRACE);
    shim->context.randReset(setup->seed ? 2 : 0);
    shim->context.randSeed(setup->seed);
    shim->design = std::make_unique<Vharness>(&shim->context);

    Vharness &design = *shim->design;
    design.reset_pc = setup->reset_pc;
    design.tohost = setup->tohost;
    design.fromhost = setup->fromhost;
    design.ram_bytes = setup->ram_bytes;
    design.bus_noise = setup->bus_noise;
    design.interrupt_noise = setup->interrupt_noise;
    design.snoop_address = 0;
    design.load_state = false;
    // Until reset has taken hold, assertions see only noise.
    shim->context.assertOn(false);
    for (int edge = 1; edge <= RESET_EDGES; edge++) {
        design.rst = edge < RESET_EDGES;
        end_cycle(shim);
    }
    if (setup->state) {
        design.load_state = true;
        design.eval_step();
    }
    shim->context.assertOn(true);
    return shim;
}

void power_down(shim_t *shim) {
    shim->design->final();
#if VM_COVERAGE
    static int runs;
    shim->context.coveragep()->write(("coverage-" + std::to_string(++runs) + ".dat").c_str());
#endif
    delete shim;
}

bool tick(shim_t *shim, void *observed) {
    static_assert(sizeof shim->design->observed == SHIM_OBSERVED_BYTES, "see harness.sv");
    std::memcpy(observed, &shim->design->observed, SHIM_OBSERVED_BYTES);
    end_cycle(shim);
    shim->design->snoop_address = 0;
    return !shim->context.gotError();
}

void snoop(shim_t *shim, uint32_t addr, uint64_t value) {
    shim->design->snoop_address = addr;
    shim->design->snoop_data = value;
}

#if VM_TRACE
void record(shim_t *shim, shim_wave_t file, uint64_t cycle) {
    if (!file.path) return shim->wave.close();
    shim->half_cycles = 2 * cycle;
    begin_wave(*shim->design, shim->wave, file);
}
#else
constexpr auto record = nullptr;
#endif

} // namespace

extern "C" __attribute__((visibility("default")))
const shim_api_t tandem_shim = {power_up, power_down, tick, snoop, record};

unsigned long long host_memory_read(unsigned addr) {
    unsigned long long word = 0;
    if (uint8_t *bytes = evaluating->word_at(evaluating->memory, addr))
        std::memcpy(&word, bytes, sizeof word);
    return word;
}

void host_memory_write(unsigned addr, unsigned long long data, unsigned char lanes) {
    uint8_t *bytes = evaluating->word_at(evaluating->memory, addr);
    for (int lane = 0; bytes && lane < 8; lane++)
        if (lanes >> lane & 1) bytes[lane] = data >> 8 * lane;
}

unsigned long long host_disk_read(unsigned offset) {
    return evaluating->disk_read(evaluating->memory, offset);
}

void host_disk_write(unsigned offset, unsigned long long data, unsigned char lanes) {
    evaluating->disk_write(evaluating->memory, offset, data, lanes);
}

svBit host_disk_interrupt() {
    return evaluating->disk_interrupt(evaluating->memory);
}

long long host_peripheral_start() {
    return evaluating->peripheral ? evaluating->peripheral_start(evaluating->peripheral) : -1;
}

long long host_peripheral_cycle(unsigned long long access) {
    return evaluating->peripheral_cycle(evaluating->peripheral, access);
}

void host_console_write(unsigned char data) {
    evaluating->console.write(evaluating->console.context, data);
}

int host_console_read() {
    return evaluating->console.read(evaluating->console.context);
}

unsigned long long host_state(const char *name, unsigned index) {
    return evaluating->state_word(evaluating->state, name, index);
}
