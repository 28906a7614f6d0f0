#include "sim/cli/complete.h"
#include "sim/cli/help.h"
#include "sim/cli/spelling.h"
#include "sim/support/process.h"

#include <errno.h>
#include <string.h>

static const command_t *command_named(const char *name) {
    const command_t *command = find_command(name);
    if (command) return command;
    guess_t guess = {.typed = name};
    for (const command_t *const *each = commands; *each; each++)
        consider(&guess, (*each)->name);
    if (guess.nearest)
        refuse("there is no command named '%s'; try `tandem %s`", name, guess.nearest);
    refuse("there is no %s named '%s'; `tandem --help` lists the commands",
           *name == '-' ? "option" : "command", name);
}

static int dispatch(int argc, char **argv) {
    const char *first = argv[0];
    if (!strcmp(first, "help") && argc > 1)
        print_command_help(command_named(argv[1]), stdout);
    else if (!strcmp(first, "help") || is_help(first))
        print_help(stdout);
    else if (!strcmp(first, "--version"))
        print_version(stdout);
    else if (!strcmp(first, "--manual"))
        print_manual(stdout);
    else if (!strcmp(first, "--complete"))
        print_completions(argc - 1, argv + 1, stdout);
    else
        return command_named(first)->run(argc, argv);
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return STATUS_REFUSED;
    }
    hold_standard_descriptors();
    catch_stop_signals();
    const int status = dispatch(argc - 1, argv + 1);
    if (!status && (fflush(stdout) != 0 || ferror(stdout))) {
        exit_if_signalled();
        refuse("cannot write to standard output (%s); check that it has room", strerror(errno));
    }
    return status;
}
