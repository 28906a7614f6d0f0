#include "soc/devices.h"

#include "machine_state.h"
#include "soc/noise.h"

// The address of each 64-bit word.
enum {
    MSIP = 0x02000000,
    MTIMECMP = 0x02004000,
    MTIME = 0x0200bff8,
    PLIC = 0x0c000000, // and many more
    UART = 0x10000000,
    DISK = 0x10001000, // likewise
    GPIO = 0x10010000,
    SPI = 0x10011000,
    INFO_CLOCK_RAM = 0x10012000,
    INFO_LOW_RAM_FEATURES = 0x10012008,
    INFO_FLASH = 0x10012010,
};

enum { SPI_EDGE_HZ = 30000000 };

static uint64_t word_address(uint64_t addr) {
    return addr & ~UINT64_C(7);
}

static uint64_t lanes_of(uint64_t addr, unsigned size) {
    return low_bytes(UINT64_MAX, size) << 8 * (addr % 8);
}

static uint64_t two_halves(uint32_t low, uint32_t high) {
    return (uint64_t)high << 32 | low;
}

void devices_init(tandem_machine_t *machine) {
    devices_t *devices = &machine->devices;
    const tandem_config_t *config = &machine->config;
    const tandem_host_t *host = &machine->host;
    *devices = (devices_t){
        .machine = machine,
        .config = config,
        .pulse_seed = host->noise.interrupts,
        .clint = {.clock_hz = config->clock_hz, .mtimecmp = UINT64_MAX, .stimecmp = UINT64_MAX}};
    uart_init(&devices->uart, config, host);
    plic_init(&devices->plic, !host->peripheral.access << SOURCE_PERIPHERAL);
}

static uint64_t timer_change(const devices_t *devices, uint64_t cycle) {
    return clint_next_change(&devices->clint, devices->clint.mtimecmp, cycle);
}

static uint64_t s_timer_change(const devices_t *devices, uint64_t cycle) {
    if (!devices->config->ext_s) return NEVER;
    return clint_next_change(&devices->clint, devices->clint.stimecmp, cycle);
}

static uint32_t sources_in(const devices_t *devices, uint64_t cycle) {
    const bool uart = uart_interrupt(&devices->uart, cycle), disk = devices->disk.interrupts;
    return uart << SOURCE_UART | disk << SOURCE_DISK |
           devices->peripheral_interrupts << SOURCE_PERIPHERAL;
}

static unsigned external_lines(const devices_t *devices, uint32_t sources) {
    if (!sources) return 0;
    if (!devices->config->ext_s) return MIP_EXTERNAL;
    return (plic_interrupt(&devices->plic, PLIC_MACHINE, sources) ? MIP_EXTERNAL : 0) |
           (plic_interrupt(&devices->plic, PLIC_SUPERVISOR, sources) ? MIP_S_EXTERNAL : 0);
}

static unsigned conditions_in(const devices_t *devices, uint64_t cycle) {
    return (devices->clint.msip ? MIP_SOFTWARE : 0) |
           (clint_timer_due(&devices->clint, devices->clint.mtimecmp, cycle) ? MIP_TIMER : 0) |
           (clint_timer_due(&devices->clint, devices->clint.stimecmp, cycle) ? MIP_S_TIMER : 0) |
           external_lines(devices, sources_in(devices, cycle));
}

static unsigned noisy_lines(const devices_t *devices) {
    return MIP_MACHINE | (devices->config->ext_s ? MIP_S_EXTERNAL : 0);
}

void devices_advance(devices_t *devices, uint64_t cycle) {
    const tandem_peripheral_t *peripheral = &devices->machine->host.peripheral;
    if (peripheral->interrupts && cycle)
        devices->peripheral_interrupts = peripheral->interrupts(peripheral->context, cycle - 1);
    uart_advance(&devices->uart, cycle);
    unsigned now = conditions_in(devices, cycle);
    devices->lines = (devices->conditions & ~MIP_SOFTWARE) | (now & MIP_SOFTWARE);
    devices->conditions = now;
    devices->next_change =
        devices->lines != now || peripheral->interrupts
            ? cycle + 1
            : earlier(earlier(timer_change(devices, cycle), s_timer_change(devices, cycle)),
                      uart_next_change(&devices->uart, cycle));
    pulse_t pulse = noise_pulse(devices->pulse_seed, cycle);
    devices->pulses = pulse.lines & noisy_lines(devices);
    devices->next_change = earlier(devices->next_change, pulse.next_change);
}

unsigned devices_possible_interrupts(const devices_t *devices, uint64_t cycle) {
    const bool uart = uart_next_change(&devices->uart, cycle) != NEVER;
    const bool peripheral = devices->machine->host.peripheral.interrupts;
    return (devices->pulse_seed ? noisy_lines(devices) : 0) | conditions_in(devices, cycle) |
           (timer_change(devices, cycle) != NEVER ? MIP_TIMER : 0) |
           (s_timer_change(devices, cycle) != NEVER ? MIP_S_TIMER : 0) |
           external_lines(devices, uart << SOURCE_UART | peripheral << SOURCE_PERIPHERAL);
}

static bool in_plic(uint64_t addr) {
    return addr - PLIC < PLIC_BYTES;
}

static bool in_disk(uint64_t addr) {
    return addr - DISK < DISK_BYTES;
}

bool devices_answer(const devices_t *devices, uint64_t addr) {
    switch (word_address(addr)) {
    case FINISHER_BASE:
    case MSIP:
    case MTIMECMP:
    case MTIME:
    case UART:
    case GPIO:
    case SPI:
    case INFO_CLOCK_RAM:
    case INFO_LOW_RAM_FEATURES:
    case INFO_FLASH: return true;
    default: return devices->config->ext_s && (in_plic(addr) || in_disk(addr));
    }
}

static uint32_t features(const tandem_config_t *config) {
    return (config->pipeline == TANDEM_PIPELINE_TINY) | config->ext_a << 1 | config->ext_b << 2 |
           config->ext_zicond << 3 | (config->hpm_counters != 0) << 4 | config->ext_fd << 5 |
           config->ext_s << 6;
}

// A word that reading leaves as it is. The finisher reads 0, since a simulation does not outlive
// its program.
static uint64_t plain_word(const devices_t *devices, uint64_t addr, uint64_t cycle) {
    const tandem_config_t *config = devices->config;
    switch (word_address(addr)) {
    case MSIP: return devices->clint.msip;
    case MTIMECMP: return devices->clint.mtimecmp;
    case MTIME: return clint_mtime(&devices->clint, cycle);
    case GPIO: return devices->leds;
    case SPI: return two_halves(devices->spi_received, devices->spi_selected);
    case INFO_CLOCK_RAM: return two_halves(config->clock_hz, config->ram_bytes);
    case INFO_LOW_RAM_FEATURES: return two_halves(config->low_ram_bytes, features(config));
    case INFO_FLASH: return two_halves(config->flash_start, config->flash_bytes);
    default: return 0;
    }
}

static uint64_t read_plic(devices_t *devices, uint64_t addr, uint64_t lanes, uint32_t sources,
                          uint64_t cycle) {
    const uint32_t claimed_before = devices->plic.claimed;
    uint64_t word = plic_read(&devices->plic, word_address(addr) - PLIC, lanes, sources);
    if ((devices->plic.claimed & ~claimed_before) >> SOURCE_UART & 1)
        uart_note_claim(&devices->uart, cycle);
    return word;
}

uint64_t devices_read(devices_t *devices, uint64_t addr, unsigned size, uint64_t cycle) {
    uint64_t word;
    if (word_address(addr) == UART) {
        word = uart_read(&devices->uart, lanes_of(addr, size), cycle);
        devices->next_change = cycle + 1;
    } else if (in_plic(addr)) {
        word = read_plic(devices, addr, lanes_of(addr, size), sources_in(devices, cycle), cycle);
        devices->next_change = cycle + 1;
    } else if (in_disk(addr)) {
        word = tandem_disk_read(devices->machine, word_address(addr) - DISK);
    } else {
        word = plain_word(devices, addr, cycle);
    }
    return low_bytes(word >> 8 * (addr % 8), size);
}

void devices_follow_read(devices_t *devices, uint64_t addr, unsigned size, uint64_t value,
                         uint64_t cycle) {
    const bool missed_the_byte = addr == UART && (uint8_t)value != devices->uart.input;
    if (word_address(addr) == UART && !missed_the_byte)
        uart_read(&devices->uart, lanes_of(addr, size), cycle);
    if (in_plic(addr))
        read_plic(devices, addr, lanes_of(addr, size), 1U << value % PLIC_SOURCES, cycle);
}

void devices_write(devices_t *devices, uint64_t addr, unsigned size, uint64_t value,
                   uint64_t cycle) {
    uint64_t lanes = lanes_of(addr, size);
    uint64_t word = (plain_word(devices, addr, cycle) & ~lanes) | (value << 8 * (addr % 8) & lanes);
    switch (word_address(addr)) {
    case MSIP: devices->clint.msip = word & 1; break;
    case MTIMECMP: devices->clint.mtimecmp = word; break;
    case MTIME:
        if (devices->config->mtime_writable) clint_set_mtime(&devices->clint, cycle + 1, word);
        break;
    case UART: uart_write(&devices->uart, lanes, word, cycle); break;
    case GPIO: devices->leds = (uint8_t)word; break;
    case SPI:
        if (addr == SPI) devices->spi_received = 0xff; // no flash answers
        devices->spi_selected = word >> 32 & 1;
        break;
    default:
        if (in_plic(addr)) plic_write(&devices->plic, word_address(addr) - PLIC, lanes, word);
        if (in_disk(addr))
            tandem_disk_write(devices->machine, word_address(addr) - DISK, word,
                              ((1 << (1 << size)) - 1) << addr % 8);
    }
    devices->next_change = cycle + 1;
}

uint64_t devices_write_cycle(const devices_t *devices, uint64_t addr, unsigned size,
                             uint64_t cycle) {
    uint64_t half_period = (devices->config->clock_hz + SPI_EDGE_HZ - 1) / SPI_EDGE_HZ;
    if (addr == SPI) return cycle + 1 + 16 * half_period;
    if (addr == UART && uart_write_sends(&devices->uart, lanes_of(addr, size)))
        return later(cycle, devices->uart.idle_from);
    return cycle;
}
