// All that `tandem` knows of a verilated configuration, which it loads as a shared object.
#ifndef SIM_SHIM_H
#define SIM_SHIM_H

#include <stdbool.h>
#include <stdint.h>

enum { SHIM_OBSERVED_BYTES = 144 };

typedef struct {
    void *context;
    void (*write)(void *context, uint8_t byte);
    int (*read)(void *context);
} shim_console_t;

typedef struct {
    uint32_t reset_pc, tohost, fromhost, ram_bytes, bus_noise, interrupt_noise;
    int seed; // for the flip-flops that have no reset; 0 clears them
    shim_console_t console;
    struct tandem_machine *memory;
    uint8_t *(*word_at)(void *memory, uint32_t addr); // null where there is no memory
    // The state to start from, as rtl/sim/sim_state.sv asks for it; null for that of a reset.
    void *state;
    uint64_t (*state_word)(void *state, const char *name, unsigned index);
    uint64_t (*disk_read)(const struct tandem_machine *memory, uint32_t offset);
    void (*disk_write)(struct tandem_machine *memory, uint32_t offset, uint64_t word,
                       uint8_t lanes);
    bool (*disk_interrupt)(const struct tandem_machine *memory);
    // As rtl/sim/sim_peripheral.sv describes them; null if there is no peripheral.
    void *peripheral;
    int64_t (*peripheral_start)(void *peripheral);
    int64_t (*peripheral_cycle)(void *peripheral, uint64_t access);
} shim_setup_t;

typedef struct {
    const char *path;
    // Called with `name`, and with errno set, if the file cannot be written. It does not return.
    void (*give_up)(const char *name);
    const char *name;
} shim_wave_t;

typedef struct shim shim_t;

typedef struct {
    shim_t *(*open)(const shim_setup_t *setup); // resets the design
    void (*close)(shim_t *shim);
    // Describes the present cycle in `observed` and ends it. False once an assertion has failed.
    bool (*tick)(shim_t *shim, void *observed);
    // Changes a word in the data cache, if it is there, at the end of the next cycle.
    void (*snoop)(shim_t *shim, uint32_t addr, uint64_t value);
    // Records the cycles that follow in an FST file, until a call with a null path. Null in a build
    // without tracing.
    void (*record)(shim_t *shim, shim_wave_t file, uint64_t cycle);
} shim_api_t;

#define SHIM_API_SYMBOL "tandem_shim"

#endif
