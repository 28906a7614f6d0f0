// The SDRAM controller's timing: open rows, and refreshes on a fixed grid.
#ifndef MODEL_SOC_SDRAM_H
#define MODEL_SOC_SDRAM_H

#include "tandem/config.h"
#include "tandem/trace.h"

enum { SDRAM_BANKS = 4 };

typedef struct {
    unsigned transfers; // for each 64-bit word
    unsigned precharge, activate, refresh, refresh_interval;
    uint64_t free_from, refresh_due;
    uint32_t open_row[SDRAM_BANKS];
} sdram_t;

void sdram_init(sdram_t *sdram, const tandem_config_t *config);

// The cycle of the last reply to a request that is made in `cycle`.
uint64_t sdram_request(sdram_t *sdram, const tandem_bus_request_t *request, uint64_t cycle);

#endif
