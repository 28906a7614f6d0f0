// --boot: a run that starts in the boot ROM, and gets its program through the UART as a board does.
#ifndef SIM_RUN_BOOT_H
#define SIM_RUN_BOOT_H

#include "sim/program/program.h"
#include "sim/run/run_options.h"

typedef struct boot boot_t;

// Puts into a machine that has not run the program or, with --boot, the ROM's code.
void prepare_machine(const run_options_t *options, const program_t *program,
                     tandem_machine_t *machine);

boot_t *boot_open(const program_t *program, const tandem_config_t *config, bool quiet);
void boot_close(boot_t *boot);

// Whether the console is still the ROM's. `boot` may be null.
bool boot_is_loading(const boot_t *boot);

// The host's end of the line, meanwhile.
int boot_read(boot_t *boot);
void boot_write(boot_t *boot, uint8_t byte);

#endif
