// The PLIC. Its sources are levels, so each call is given them: a bit for each line that is high.
#ifndef MODEL_SOC_PLIC_H
#define MODEL_SOC_PLIC_H

#include <stdbool.h>
#include <stdint.h>

enum { PLIC_MACHINE, PLIC_SUPERVISOR, PLIC_CONTEXTS };
enum { PLIC_BYTES = 4 << 20, PLIC_SOURCES = 32 };
enum { SOURCE_DISK = 1, SOURCE_PERIPHERAL = 2, SOURCE_UART = 10 };

typedef struct {
    uint8_t priorities[PLIC_SOURCES];
    uint8_t thresholds[PLIC_CONTEXTS];
    uint32_t enables[PLIC_CONTEXTS];
    uint32_t claimed;
    uint32_t absent; // wired, but with no device: their registers read 0
} plic_t;

void plic_init(plic_t *plic, uint32_t absent);

bool plic_interrupt(const plic_t *plic, unsigned context, uint32_t sources);

// `offset` is that of a word, and `lanes` is 0xff in each byte of it that the access covers.
uint64_t plic_read(plic_t *plic, uint32_t offset, uint64_t lanes, uint32_t sources);
void plic_write(plic_t *plic, uint32_t offset, uint64_t lanes, uint64_t word);

#endif
