// The subcommands. Help, the manual page and completion are all made from these descriptions.
#ifndef SIM_COMMANDS_H
#define SIM_COMMANDS_H

#include <argp.h>

#define TANDEM_VERSION "0.1.0"
#define TANDEM_SUMMARY "an RV64 soft core, and a C model that predicts it cycle by cycle"

// The name of an option's value says how to complete it: FILE, FOLDER, DEVICE, BOARD, KEY=VALUE, a
// file name such as PAGE.html, or choices as in `a|b|c`. In `argp.doc`, what follows \v comes after
// the options, and a line that starts with a space is not wrapped.
typedef struct {
    const char *name, *summary;
    struct argp argp;
    const char *examples;              // whole lines
    int (*run)(int argc, char **argv); // from the command's name on; returns the exit status
    const char *refused_heading;       // that of shared options which it refuses, and does not list
} command_t;

extern const command_t cc_command, config_command, fuzz_command, grade_command, load_command,
    relocs_command, run_command, sweep_command, verilate_command, view_command;

// In the order of the help, and then a null.
extern const command_t *const commands[];

const command_t *find_command(const char *name); // null if there is none

#endif
