// The devices of docs/soc.md: their registers and their interrupt lines.
#ifndef MODEL_SOC_DEVICES_H
#define MODEL_SOC_DEVICES_H

#include "soc/clint.h"
#include "soc/uart.h"

enum { FINISHER_BASE = 0x00100000 };

typedef struct {
    const tandem_config_t *config;
    clint_t clint;
    uart_t uart;
    uint8_t leds;
    uint8_t spi_received;
    bool spi_selected;

    // As bits of mip. Two of the lines come through a flip-flop, a cycle behind their conditions.
    unsigned conditions, lines;
    unsigned pulses; // the noise that is added to either
    uint32_t pulse_seed;
    uint64_t next_change; // the first cycle for which devices_advance has work
} devices_t;

void devices_init(devices_t *devices, const tandem_config_t *config, const tandem_host_t *host);

// Brings `conditions` and `lines` up to `cycle`. Call it before any access in that cycle, and no
// later than `next_change`.
void devices_advance(devices_t *devices, uint64_t cycle);

// Which interrupts are pending or can come with no help from the guest, as bits of mip.
unsigned devices_possible_interrupts(const devices_t *devices, uint64_t cycle);

bool devices_answer(uint64_t addr);

// Aligned accesses to an address that answers, with the value in the low bytes.
uint64_t devices_read(devices_t *devices, uint64_t addr, unsigned size, uint64_t cycle);
void devices_write(devices_t *devices, uint64_t addr, unsigned size, uint64_t value,
                   uint64_t cycle);

// The cycle in which a write takes place, if it could first do so in `cycle`.
uint64_t devices_write_cycle(const devices_t *devices, uint64_t addr, unsigned size,
                             uint64_t cycle);

#endif
