// The program's arguments, for start-up code other than the runtime's.
#ifndef TANDEM_ARGUMENTS_H
#define TANDEM_ARGUMENTS_H

// At least 1: with no host to supply a name, as on QEMU, argv[0] is "".
int tandem_argument_count(void);

// Fills in that many pointers, and a null one after them.
void tandem_arguments(char **argv);

#endif
