#include "soc/sdram.h"

#include "isa/bits.h"

enum { READ_DELAY = 7, TAIL = 2, REFRESH_HZ = 130000 };
#define CLOSED UINT32_MAX

static unsigned wait_cycles(const tandem_config_t *config, uint64_t nanoseconds) {
    return later(2, (nanoseconds * config->clock_hz + 999999999) / 1000000000);
}

static void close_banks(sdram_t *sdram) {
    for (unsigned bank = 0; bank < SDRAM_BANKS; bank++)
        sdram->open_row[bank] = CLOSED;
}

void sdram_init(sdram_t *sdram, const tandem_config_t *config) {
    *sdram = (sdram_t){.transfers = config->memory == TANDEM_MEMORY_SDRAM16 ? 4 : 2,
                       .precharge = wait_cycles(config, 21),
                       .activate = wait_cycles(config, 21),
                       .refresh = wait_cycles(config, 70),
                       .refresh_interval = config->clock_hz / REFRESH_HZ};
    sdram->refresh_due = sdram->refresh_interval;
    close_banks(sdram);
}

uint64_t sdram_request(sdram_t *sdram, const tandem_bus_request_t *request, uint64_t cycle) {
    while (sdram->refresh_due <= later(cycle + 1, sdram->free_from)) {
        close_banks(sdram);
        sdram->free_from =
            later(sdram->refresh_due, sdram->free_from) + sdram->precharge + sdram->refresh;
        sdram->refresh_due += sdram->refresh_interval;
    }
    uint32_t *open_row = &sdram->open_row[field(request->addr, 11, 10)],
             row = field(request->addr, 31, 12);
    uint64_t column = later(cycle + 1, sdram->free_from);
    if (*open_row != row) column += sdram->activate + (*open_row == CLOSED ? 0 : sdram->precharge);
    *open_row = row;

    uint64_t end = column + (uint64_t)sdram->transfers * (request->beats + 1);
    sdram->free_from = end + TAIL;
    return request->write ? end : end + READ_DELAY;
}
