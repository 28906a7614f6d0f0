// The devices of docs/soc.md: their registers and their interrupt lines.
#ifndef MODEL_SOC_DEVICES_H
#define MODEL_SOC_DEVICES_H

#include "soc/clint.h"
#include "soc/disk.h"
#include "soc/plic.h"
#include "soc/uart.h"

enum { FINISHER_BASE = 0x00100000 };

typedef struct {
    tandem_machine_t *machine;
    const tandem_config_t *config;
    clint_t clint;
    uart_t uart;
    plic_t plic;
    disk_t disk;
    tandem_peripheral_reply_t peripheral_reply; // the last
    bool peripheral_interrupts;
    uint8_t leds;
    uint8_t spi_received;
    bool spi_selected;

    // As bits of mip. All lines but one come through a flip-flop, a cycle behind their conditions.
    unsigned conditions, lines;
    unsigned pulses; // the noise that is added to either
    uint32_t pulse_seed;
    uint64_t next_change; // the first cycle for which devices_advance has work
} devices_t;

void devices_init(tandem_machine_t *machine);

// Brings `conditions` and `lines` up to `cycle`. Call it before any access in that cycle, and no
// later than `next_change`.
void devices_advance(devices_t *devices, uint64_t cycle);

// Which interrupts are pending or can come with no help from the guest, as bits of mip.
unsigned devices_possible_interrupts(const devices_t *devices, uint64_t cycle);

bool devices_answer(const devices_t *devices, uint64_t addr);

// Aligned accesses to an address that answers, with the value in the low bytes.
uint64_t devices_read(devices_t *devices, uint64_t addr, unsigned size, uint64_t cycle);
void devices_write(devices_t *devices, uint64_t addr, unsigned size, uint64_t value,
                   uint64_t cycle);

// The effects of a read that another core's devices answered, some cycles ago, with `value`.
void devices_follow_read(devices_t *devices, uint64_t addr, unsigned size, uint64_t value,
                         uint64_t cycle);

// The cycle in which a write takes place, if it could first do so in `cycle`.
uint64_t devices_write_cycle(const devices_t *devices, uint64_t addr, unsigned size,
                             uint64_t cycle);

#endif
