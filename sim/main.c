#include "sim/commands.h"
#include "sim/support/message.h"
#include "sim/support/process.h"

#include <stdio.h>
#include <string.h>

static const char version[] = "0.1.0";

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"run", run_command, "run a program on the RTL, the model, or both in lockstep"},
    {"fuzz", fuzz_command, "run random programs in lockstep, and shrink any that fails"},
    {"view", view_command, "draw a run's pipeline, cycle by cycle, in one HTML page"},
    {"sweep", sweep_command, "run a program with every combination of some settings"},
    {"grade", grade_command, "check submissions for output, convention and cycles"},
    {"cc", cc_command, "compile and link against the runtime, with the right flags"},
    {"load", load_command, "send a program to a board, and be its terminal"},
    {"relocs", relocs_command, "explain each relocation of an object"},
    {"config", config_command, "print a configuration's parameters"},
    {"verilate", verilate_command, "build a simulator of the RTL ahead of its first run"},
};

static void print_help(FILE *out) {
    fputs("Usage: tandem COMMAND [OPTION...]\n"
          "An RV64 soft core, and a C model that predicts it cycle by cycle.\n\n",
          out);
    for (size_t i = 0; i < COUNT(commands); i++)
        fprintf(out, "  %-10s%s\n", commands[i].name, commands[i].summary);
    fputs("\nStart with `tandem run hello.c`. `tandem COMMAND --help` lists a command's options,\n"
          "and `tandem --version` prints the version.\n",
          out);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return STATUS_REFUSED;
    }
    if (argc == 3 && !strcmp(argv[1], "help")) {
        argv[1] = argv[2];
        argv[2] = "--help";
    }
    const char *name = argv[1];
    if (!strcmp(name, "--help") || !strcmp(name, "-h") || !strcmp(name, "help")) {
        print_help(stdout);
        return 0;
    }
    if (!strcmp(name, "--version")) {
        printf("tandem %s\n", version);
        return 0;
    }
    for (size_t i = 0; i < COUNT(commands); i++) {
        if (strcmp(name, commands[i].name) != 0) continue;
        static phrase_t title;
        title = phrase("tandem %s", name);
        argv[1] = title.text;
        if (argc == 3 && !strcmp(argv[2], "-h")) argv[2] = "--help";
        hold_standard_descriptors();
        catch_stop_signals();
        return commands[i].run(argc - 1, argv + 1);
    }
    refuse("there is no %s named '%s'; `tandem --help` lists the commands",
           *name == '-' ? "option" : "command", name);
}
