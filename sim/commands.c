#include "sim/commands.h"

#include <string.h>

const command_t *const commands[] = {
    &run_command,  &fuzz_command,   &view_command,   &sweep_command,    &grade_command, &cc_command,
    &load_command, &relocs_command, &config_command, &verilate_command, NULL,
};

const command_t *find_command(const char *name) {
    const command_t *const *command = commands;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}
