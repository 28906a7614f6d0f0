// Gives a C interface to the verilated peripheral_harness.
#include "peripheral_shim.h"

#include "Vperipheral_harness.h"
#if VM_TRACE
#include "wave.h"
#endif

#include <memory>

struct peripheral_shim {
    VerilatedContext context;
    std::unique_ptr<Vperipheral_harness> design;
#if VM_TRACE
    VerilatedFstC wave;
#endif
};

namespace {

constexpr int RESET_EDGES = 8, HALF_CYCLE_NS = 5;

void settle(peripheral_shim_t *shim) {
    shim->design->eval();
#if VM_TRACE
    add_to_wave(shim->wave, shim->context.time());
#endif
    shim->context.timeInc(HALF_CYCLE_NS);
}

bool tick(peripheral_shim_t *shim, uint64_t access, uint64_t *answer) {
    Vperipheral_harness &design = *shim->design;
    Verilated::threadContextp(&shim->context);
    design.access = access;
    settle(shim);
    design.clk = 0;
    settle(shim);
    design.clk = 1;
    design.eval();
    *answer = design.answer;
    return !shim->context.gotError() && !shim->context.gotFinish();
}

peripheral_shim_t *power_up(int seed, [[maybe_unused]] shim_wave_t file) {
    auto *shim = new peripheral_shim_t;
    shim->context.threads(1);
    shim->context.fatalOnError(false);
    shim->context.traceEverOn(VM_TRACE);
    shim->context.randReset(seed ? 2 : 0);
    shim->context.randSeed(seed ? seed : 1);
    shim->design = std::make_unique<Vperipheral_harness>(&shim->context);

    shim->context.assertOn(false);
    shim->design->clk = 0;
    shim->design->rst = 1;
    uint64_t answer;
    for (int edge = 0; edge < RESET_EDGES; edge++)
        tick(shim, 0, &answer);
    shim->design->rst = 0;
    shim->context.assertOn(true);
    shim->context.time(0);
#if VM_TRACE
    begin_wave(*shim->design, shim->wave, file);
#endif
    return shim;
}

void power_down(peripheral_shim_t *shim) {
    shim->design->final();
    delete shim;
}

} // namespace

extern "C" __attribute__((visibility("default")))
const peripheral_shim_api_t tandem_shim = {power_up, power_down, tick};
