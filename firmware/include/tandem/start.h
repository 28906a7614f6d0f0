// For a `_start` other than the runtime's.
#ifndef TANDEM_START_H
#define TANDEM_START_H

typedef int tandem_main(int argc, char **argv, char **environment);

// Runs the constructors, calls the function with the program's arguments, and exits with its
// result. With no host to supply arguments, as on QEMU, there is one and it is "".
__attribute__((noreturn)) void tandem_run_main(tandem_main *function);

#endif
