// The subcommands. Each takes its own arguments, after its name, and returns the exit status.
#ifndef SIM_COMMANDS_H
#define SIM_COMMANDS_H

int cc_command(int argc, char **argv);
int config_command(int argc, char **argv);
int load_command(int argc, char **argv);
int relocs_command(int argc, char **argv);
int fuzz_command(int argc, char **argv);
int grade_command(int argc, char **argv);
int run_command(int argc, char **argv);
int sweep_command(int argc, char **argv);
int verilate_command(int argc, char **argv);
int view_command(int argc, char **argv);

#endif
