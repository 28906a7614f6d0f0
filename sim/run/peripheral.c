#include "sim/run/peripheral.h"

#include "sim/harness/peripheral_shim.h"
#include "sim/run/verilate.h"
#include "sim/support/files.h"

#include <assert.h>
#include <stdlib.h>

// The cycles that an access waits for its answer, and those that are remembered: the model runs
// an access to its end before the RTL begins it.
enum { PATIENCE = 4096, HISTORY = 2 * PATIENCE };

// The lowest bit of each field of soc_pkg's two structs, above `data`.
enum { ACCESS_WORD = 32, ACCESS_LANES = 58, ACCESS_WRITE = 62, ACCESS_STROBE = 63 };
enum { ANSWER_ACK = 32, ANSWER_ERR, ANSWER_IRQ };
enum { WORDS = 1 << (ACCESS_LANES - ACCESS_WORD), IDLE = 0 };

struct peripheral {
    const peripheral_shim_api_t *api;
    peripheral_shim_t *shim;
    output_t wave;
    uint64_t cycles;
    struct {
        uint64_t access, answer;
    } past[HISTORY]; // a ring, indexed by cycle
};

peripheral_t *peripheral_open(const run_options_t *options) {
    peripheral_t *peripheral = allocated(calloc(1, sizeof *peripheral));
    peripheral->api = load_shim(
        find_peripheral(&options->machine.config, options->peripheral, options->peripheral_wave));
    if (options->peripheral_wave)
        peripheral->wave = output_open_by_name(options->peripheral_wave, ".hier");
    const shim_wave_t file = {peripheral->wave.partial, refuse_output, peripheral->wave.path};
    peripheral->shim = peripheral->api->open(options->power_up_seed, file);
    return peripheral;
}

void peripheral_close(peripheral_t *peripheral) {
    peripheral->api->close(peripheral->shim);
    if (peripheral->wave.stream) output_close(&peripheral->wave);
    free(peripheral);
}

static uint64_t tick(peripheral_t *peripheral, uint64_t access) {
    uint64_t answer;
    if (peripheral->api->tick(peripheral->shim, access, &answer)) return answer;
    fflush(stdout);
    say("the peripheral stopped the simulation in cycle %s", with_commas(peripheral->cycles).text);
    peripheral_close(peripheral);
    exit(STATUS_MISMATCH);
}

// Its answer in a cycle that is idle unless it has been run.
static uint64_t answer_in(peripheral_t *peripheral, uint64_t cycle, uint64_t access) {
    assert(cycle + HISTORY >= peripheral->cycles);
    for (uint64_t next = peripheral->cycles; next <= cycle; peripheral->cycles = ++next) {
        peripheral->past[next % HISTORY].access = next == cycle ? access : IDLE;
        peripheral->past[next % HISTORY].answer = tick(peripheral, next == cycle ? access : IDLE);
    }
    return peripheral->past[cycle % HISTORY].answer;
}

static bool has(uint64_t word, unsigned bit) {
    return word >> bit & 1;
}

// Clears what Wishbone leaves undefined, in which the RTL and the model may differ.
static uint64_t defined_part(uint64_t access) {
    if (!has(access, ACCESS_STROBE)) return IDLE;
    return has(access, ACCESS_WRITE) ? access : access >> ACCESS_WORD << ACCESS_WORD;
}

int64_t peripheral_cycle(peripheral_t *peripheral, uint64_t cycle, uint64_t access) {
    access = defined_part(access);
    const uint64_t answer = answer_in(peripheral, cycle, access);
    return peripheral->past[cycle % HISTORY].access == access ? (int64_t)answer : -1;
}

int64_t peripheral_before(peripheral_t *peripheral, uint64_t cycle) {
    return cycle ? (int64_t)(answer_in(peripheral, cycle - 1, IDLE) & UINT64_C(1) << ANSWER_IRQ)
                 : 0;
}

static uint64_t access_for(const tandem_bus_request_t *request) {
    const uint64_t lanes = ((1U << (1 << request->size)) - 1) << request->addr % 4;
    static const uint32_t in_every_lane[] = {0x01010101, 0x00010001, 1};
    const uint32_t data =
        (uint32_t)(request->wdata >> 8 * (request->addr % 8)) * in_every_lane[request->size];
    return UINT64_C(1) << ACCESS_STROBE | (uint64_t)request->write << ACCESS_WRITE |
           lanes << ACCESS_LANES | (uint64_t)(request->addr / 4 % WORDS) << ACCESS_WORD | data;
}

static uint64_t model_cycle(peripheral_t *peripheral, uint64_t cycle, uint64_t access) {
    const int64_t answer = peripheral_cycle(peripheral, cycle, access);
    if (answer < 0)
        refuse("the run has changed course in the middle of an access to the peripheral");
    return (uint64_t)answer;
}

static tandem_peripheral_reply_t model_accesses(void *context, const tandem_bus_request_t *request,
                                                uint64_t cycle) {
    const uint64_t access = access_for(request);
    const bool untimed = cycle == TANDEM_UNTIMED;
    uint64_t answer = 0;
    unsigned waited = 0;
    for (; waited < PATIENCE && !has(answer, ANSWER_ACK) && !has(answer, ANSWER_ERR); waited++)
        answer = untimed ? tick(context, access) : model_cycle(context, cycle + waited, access);
    if (untimed) tick(context, IDLE);
    return (tandem_peripheral_reply_t){.cycles = waited,
                                       .data = (uint32_t)answer,
                                       .error =
                                           !has(answer, ANSWER_ACK) || has(answer, ANSWER_ERR)};
}

static bool model_listens(void *context, uint64_t cycle) {
    return has(answer_in(context, cycle, IDLE), ANSWER_IRQ);
}

tandem_peripheral_t peripheral_for_model(peripheral_t *peripheral) {
    return (tandem_peripheral_t){peripheral, model_accesses, model_listens};
}
