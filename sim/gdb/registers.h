// The registers, by GDB's numbers for RISC-V.
#ifndef SIM_GDB_REGISTERS_H
#define SIM_GDB_REGISTERS_H

#include "tandem/machine.h"

#include <stdio.h>

enum {
    REGISTER_SP = 2,
    REGISTER_PC = 32,
    REGISTER_FIRST_F,
    REGISTER_FIRST_CSR = REGISTER_FIRST_F + 32,
    REGISTER_MODE = REGISTER_FIRST_CSR + 4096,
};

// False if there is no such register.
bool register_read(const tandem_machine_t *machine, const tandem_config_t *config, unsigned number,
                   uint64_t *value);

// For one that can be read. False, with nothing changed, if it cannot be given the value.
bool register_write(tandem_machine_t *machine, unsigned number, uint64_t value);

// target.xml
void write_target_description(const tandem_machine_t *machine, const tandem_config_t *config,
                              FILE *out);

#endif
